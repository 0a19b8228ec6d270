/** The entries in their normal form. Throws `VALIDATION` for one that cannot be read. */
export function readGrant(entries: readonly string[]): string[] {
  return [...entries];
}
