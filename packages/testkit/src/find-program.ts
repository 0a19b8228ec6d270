import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs on PATH. Debian keeps servers in sbin, which is not on a user's. */
export function findProgram(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
