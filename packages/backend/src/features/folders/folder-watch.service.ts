import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { sha256 } from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { FolderSyncService } from './folder-sync.service';
import { RootWatcher } from './root-watcher';

/** Long enough for an editor's save, which may be several steps, to be over. */
const SETTLE_MS = 120;
const ROOT_POLL_MS = 400;

/** Keeps the library in step with the watched folders. */
@Singleton()
export class FolderWatchService {
  @Inject() private syncer!: FolderSyncService;
  @Inject() private loader!: SkillLoaderService;
  @Config('hub') private settings!: Settings;

  private watchers: RootWatcher[] = [];
  private readonly due = new Set<RootWatcher>();
  private readonly oneAtATime = new Mutex();
  private poll: NodeJS.Timeout | undefined;

  /** Resolves once the folders are loaded. */
  async start(): Promise<void> {
    this.watchers = this.settings.roots.map((root) => {
      const cacheFile = join(this.settings.home, 'cache', 'folders', `${sha256(root.path).slice(0, 16)}.json`);
      const watcher: RootWatcher = new RootWatcher(root, cacheFile, () => this.schedule(watcher));
      return watcher;
    });
    for (const watcher of this.watchers) await this.rescan(watcher);
    this.poll = setInterval(() => this.watchers.forEach((watcher) => watcher.checkRoot()), ROOT_POLL_MS);

    // An edit may settle a clash with the folder, and a restored skill has missed the folder's changes.
    this.loader.onChange((skill, before) => {
      const edited = skill.revision !== before?.revision && skill.notices.length > 0;
      if (!edited && !(before?.trashed === 'uninstalled' && !skill.trashed)) return;
      for (const watcher of this.watchers) if (watcher.root.key === skill.origin.url) this.schedule(watcher);
    });
  }

  async stop(): Promise<void> {
    clearInterval(this.poll);
    const watchers = this.watchers.splice(0);
    await this.oneAtATime.runExclusive(() => Promise.all(watchers.map((watcher) => watcher.close())));
  }

  private schedule(watcher: RootWatcher): void {
    if (this.due.has(watcher)) return;
    this.due.add(watcher);
    setTimeout(() => void this.rescan(watcher), SETTLE_MS);
  }

  private rescan(watcher: RootWatcher): Promise<void> {
    return this.oneAtATime.runExclusive(async () => {
      this.due.delete(watcher);
      if (!this.watchers.includes(watcher)) return;
      try {
        const tree = await watcher.scan();
        const live = new Set(this.watchers.flatMap(({ exists, root }) => (exists ? root.key : [])));
        if (tree) await this.syncer.sync(watcher.root.key, tree, live);
      } catch (error) {
        logFault(`Loading ${watcher.root.path}`, error);
      }
    });
  }
}
