import { walkFolder, type WalkMode } from './walk-folder';

export interface FolderSize {
  bytes: number;
  entries: number;
  /** Folders that could not be looked into, and so could hold anything. */
  unmeasured: number;
}

export async function measureFolders(folders: readonly string[], mode: WalkMode): Promise<FolderSize> {
  const size = { bytes: 0, entries: 0, unmeasured: 0 };
  for (const folder of folders)
    size.unmeasured += await walkFolder(folder, mode, (_, stats) => {
      size.entries++;
      // Space can be reserved past a file's end.
      if (stats.isFile()) size.bytes += Math.max(stats.size, stats.blocks * 512 - 4096);
    });
  return size;
}
