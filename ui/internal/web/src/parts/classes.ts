/** Joins base with the name of each flag that is set, for a class attribute. */
export function classes(base: string, flags: Record<string, boolean | undefined>): string {
  return [base, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}
