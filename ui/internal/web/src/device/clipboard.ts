/** Copies the text of a field, and reports whether that worked. If not, the text is left selected. */
export async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain http has no navigator.clipboard.
    return document.execCommand("copy");
  }
}
