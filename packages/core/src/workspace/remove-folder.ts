import { randomUUID } from 'node:crypto';
import { chmodSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { walkFolder } from './walk-folder';

/** Well short of the longest path that a system takes. */
const DEEP_BYTES = 512;

/** Removes a folder that commands have written to, however they locked or nested it. None may be running there. */
export async function removeFolder(folder: string): Promise<void> {
  for (let moved = true; moved;) {
    moved = false;
    await walkFolder(folder, 'unlock', (path, stats) => {
      if (!stats.isDirectory() || path.length < DEEP_BYTES) return;
      const deep = Buffer.concat([Buffer.from(`${folder}/`), path]);
      chmodSync(deep, 0o700);
      renameSync(deep, join(folder, randomUUID()));
      moved = true;
    });
  }
  await rm(folder, { recursive: true, force: true });
}
