import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import writeFileAtomic from 'write-file-atomic';
import { FolderScanner, isWorkingLitter, type DigestCache, type SourceTree } from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { WatchedRoot } from '../../platform/settings';

/** Scans one root, and says when that is worth doing again. */
export class RootWatcher {
  private watcher: FSWatcher | undefined;
  /** The root's inode and the linked folders, as they are being watched. */
  private watching = '';
  private inode: string | undefined;
  private digests: DigestCache;

  constructor(
    readonly root: WatchedRoot,
    /** Keeps digests across restarts, so that a start hashes only what changed. */
    private readonly cacheFile: string,
    private readonly onChange: () => void,
  ) {
    this.digests = readDigests(cacheFile);
  }

  get exists(): boolean {
    return this.currentInode() !== undefined;
  }

  /** No watcher tells of a root that appears, or that is swapped for another, so this is polled. */
  checkRoot(): void {
    const inode = this.currentInode();
    if (inode !== this.inode) this.onChange();
    this.inode = inode;
  }

  /** Nothing if the root is missing, or went missing during the scan. */
  async scan(): Promise<SourceTree | undefined> {
    const inode = (this.inode = this.currentInode());
    if (inode === undefined) {
      await this.close();
      return undefined;
    }
    const scanner = new FolderScanner(this.root.path, this.digests);
    const tree = await scanner.scan();
    await this.watch(inode, scanner.linkedFolders);
    this.keep(scanner.digests);
    return this.currentInode() === inode ? tree : undefined;
  }

  async close(): Promise<void> {
    this.watching = '';
    await this.watcher?.close();
  }

  private async watch(inode: string, linkedFolders: string[]): Promise<void> {
    const wanted = [inode, ...linkedFolders].join('\0');
    if (wanted === this.watching) return;
    await this.close();
    this.watching = wanted;
    const { path } = this.root;
    const ignored = (file: string) => relative(path, file).split(sep).some(isWorkingLitter);
    this.watcher = watch([path, ...linkedFolders], {
      ignoreInitial: true,
      followSymlinks: false,
      atomic: false,
      ignored,
    })
      // `raw` also tells of a changed mode, and `ready` covers the time that it took to start watching.
      .on('raw', this.onChange)
      .on('all', this.onChange)
      .on('ready', this.onChange)
      .on('error', (error) => logFault(`Watching ${path}`, error));
  }

  private keep(digests: DigestCache): void {
    const same =
      digests.size === this.digests.size &&
      [...digests].every(([path, [stamp]]) => this.digests.get(path)?.[0] === stamp);
    this.digests = digests;
    if (same) return;
    mkdirSync(dirname(this.cacheFile), { recursive: true });
    writeFileAtomic.sync(this.cacheFile, JSON.stringify([...digests]), { fsync: false });
  }

  private currentInode(): string | undefined {
    try {
      const stats = statSync(this.root.path);
      return stats.isDirectory() ? `${stats.dev}:${stats.ino}:${stats.birthtimeMs}` : undefined;
    } catch {
      return undefined;
    }
  }
}

function readDigests(file: string): DigestCache {
  try {
    return new Map(JSON.parse(readFileSync(file, 'utf8')) as [string, [string, string]][]);
  } catch {
    return new Map();
  }
}
