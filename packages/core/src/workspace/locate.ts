import { lstat, readlink } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { HubError } from '@skillhub/contract';
import { WORKSPACE } from '../sandbox/layout';
import { isWithin } from '../tree/paths';

const MAX_LINKS = 20;

/**
 * The host's path for one that a model or a person gave, with no link left in it. Links are read as a command would
 * read them. The answer holds only while no command runs in the workspace.
 */
export async function locate(root: string, typed: string): Promise<string> {
  const refuse = (why: string) => new HubError('BAD_PATH', `"${typed}" ${why}.`);
  const namesOf = (path: string, why: string) => {
    if (!isWithin(WORKSPACE, path) || path.includes('\0')) throw refuse(why);
    // Windows would read these as a way up, a drive or a stream.
    if (process.platform === 'win32' && /[\\:]/.test(path)) throw refuse(why);
    return path.split('/').slice(2);
  };

  let names = namesOf(posix.resolve(WORKSPACE, typed), `is not a path inside the workspace, ${WORKSPACE}`);
  for (let depth = 1, links = 0; depth <= names.length; depth++) {
    const path = join(root, ...names.slice(0, depth));
    const stats = await lstat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (!stats) break;
    if (!stats.isSymbolicLink()) continue;
    if (++links > MAX_LINKS) throw refuse('leads through too many links');
    const target = posix.resolve(WORKSPACE, ...names.slice(0, depth - 1), await readlink(path), ...names.slice(depth));
    names = namesOf(target, 'is a link that leads out of the workspace');
    depth = 0;
  }
  return join(root, ...names);
}
