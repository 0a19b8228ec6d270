/** Prints the cause and the fix after `lead`, and ends the process. */
export function fail(lead: string, error: unknown): never {
  const { message, hint, code } = error as { message: string; hint?: string; code?: string };
  console.error(`${lead}: ${[message || code, hint].filter(Boolean).join(' ')}`);
  process.exit(1);
}
