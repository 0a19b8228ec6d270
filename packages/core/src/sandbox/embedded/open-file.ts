import { constants, lstatSync, openSync } from 'node:fs';
import { fileError } from './mount-table';

/** Opens only a plain file. A pipe or socket that bubblewrap left in a workspace would block for ever. */
export function openFile(host: string, flags: number, mode = 0o644): number {
  const stats = lstatSync(host, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw fileError(stats.isDirectory() ? 'EISDIR' : 'EACCES', '');
  return openSync(host, flags | constants.O_NOFOLLOW, mode);
}
