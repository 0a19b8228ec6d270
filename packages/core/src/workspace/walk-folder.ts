import { chmodSync, lstatSync, readdirSync, type Stats } from 'node:fs';
import { TimeSlicer } from '../time-slicer';

/** `unlock` gives the owner back the use of each folder. It is safe only while no command can swap one for a link. */
export type WalkMode = 'unlock' | 'as-is';

const SLASH = Buffer.from('/');
const GONE = new Set(['ENOENT', 'ENOTDIR']);

/** Visits everything below `root`, following no link. Gives the number of folders that it could not look into. */
export async function walkFolder(
  root: string,
  mode: WalkMode,
  visit: (path: Buffer, stats: Stats) => void,
): Promise<number> {
  // As bytes, because a command can make names that are not UTF-8.
  const base = Buffer.from(`${root}/`);
  const pending: Buffer[] = [base];
  const slicer = new TimeSlicer();
  let closed = 0;
  for (let folder = pending.pop(); folder; folder = pending.pop()) {
    try {
      if (mode === 'unlock' && (lstatSync(folder).mode & 0o700) !== 0o700) chmodSync(folder, 0o755);
      for (const name of readdirSync(folder, 'buffer')) {
        if (slicer.due) await slicer.pause();
        const path = Buffer.concat([folder, name]);
        const stats = lstatSync(path, { throwIfNoEntry: false });
        if (stats) visit(path.subarray(base.length), stats);
        if (stats?.isDirectory()) pending.push(Buffer.concat([path, SLASH]));
      }
    } catch (error) {
      if (!GONE.has((error as NodeJS.ErrnoException).code ?? '')) closed++;
    }
  }
  return closed;
}
