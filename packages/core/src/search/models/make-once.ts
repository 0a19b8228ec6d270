import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const PARTIAL = '.partial-';
const ABANDONED_MS = 86_400_000;

const remove = (path: string) => rm(path, { recursive: true, force: true });

/** Makes a folder that is not there yet. It appears whole or not at all, even if a command makes it at the same time. */
export async function makeOnce(folder: string, fill: (partial: string) => Promise<void>): Promise<void> {
  if (existsSync(folder)) return;
  const parent = dirname(folder);
  await mkdir(parent, { recursive: true });
  for (const name of (await readdir(parent)).filter((each) => each.startsWith(PARTIAL))) {
    const left = await stat(join(parent, name)).catch(() => undefined);
    if (left && Date.now() - left.mtimeMs > ABANDONED_MS) await remove(join(parent, name));
  }
  const partial = await mkdtemp(join(parent, PARTIAL));
  try {
    await fill(partial);
    await rename(partial, folder);
  } catch (error) {
    await remove(partial);
    if (!existsSync(folder)) throw error;
  }
}
