import { walkFolder, type WalkMode } from './walk-folder';

export interface FolderSize {
  bytes: number;
  largestFile: number;
  entries: number;
  /** Folders that could not be looked into, and so could hold anything. */
  unmeasured: number;
}

export async function measureFolders(folders: readonly string[], mode: WalkMode): Promise<FolderSize> {
  const size = { bytes: 0, largestFile: 0, entries: 0, unmeasured: 0 };
  for (const folder of folders)
    size.unmeasured += await walkFolder(folder, mode, (_, stats) => {
      size.entries++;
      if (!stats.isFile()) return;
      size.largestFile = Math.max(size.largestFile, stats.size);
      // Space can be reserved past a file's end.
      size.bytes += Math.max(stats.size, stats.blocks * 512 - 4096);
    });
  return size;
}
