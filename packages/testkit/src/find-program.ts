import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs on PATH. Debian keeps servers in sbin, which is not on a user's. */
export function findProgram(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** For `it.runIf`. A missing program is said, and under SKILLHUB_TEST_ALL it is a failure. */
export function hasProgram(name: string): boolean {
  if (findProgram(name)) return true;
  if (process.env.SKILLHUB_TEST_ALL) throw new Error(`Some tests cannot run: ${name} is not installed.`);
  console.warn(`SKIPPED the tests that need ${name}, which is not installed.`);
  return false;
}
