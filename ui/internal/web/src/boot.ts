import type { Boot } from "./model";

/** What the server put in the page: its words, in the viewer's language, and the choices to offer. */
export const boot: Boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");

/** Returns an entry of the catalogue page.toml. */
export function say(name: string): string {
  return boot.words[name] ?? name;
}
