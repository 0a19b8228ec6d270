import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { HubError, type Diagnostic } from '@skillhub/contract';
import {
  addToGroup,
  readSiteUrl,
  Site,
  type Artifact,
  type IndexEntry,
  type SiteIndex,
  type WebContext,
} from '@skillhub/core';
import type { Settings } from '../../platform/settings';
import { GitConnectionService } from './git-connection.service';
import { GitHostService } from './git-host.service';
import type { JobControl } from './job.service';
import type { VersionedSource } from './read-source';

const DOWNLOADS_AT_ONCE = 4;
const PROBE_MS = 10_000;

interface ArtifactSource extends VersionedSource {
  /** What was left out in unpacking it. */
  diagnostics: Diagnostic[];
}

/** By the name of the index's entry that each one's path lies in. */
export function groupByEntry<Item>(items: readonly Item[], pathOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) addToGroup(groups, pathOf(item).split('/', 1).join(), item);
  return groups;
}

/** Fetches from sites with a well-known index. Each entry is a source by itself, whose version is its digest. */
@Singleton()
export class SiteSourceService {
  @Inject() private hosts!: GitHostService;
  @Inject() private connections!: GitConnectionService;
  @Config('hub') private settings!: Settings;

  /** The uploads' folder, which each start clears. */
  private get cache(): string {
    return join(this.settings.home, 'cache', 'uploads');
  }

  /** Downloads the entries that are `wanted`, and gives the index with those that failed among its `refused`. */
  async read(
    url: string,
    job: JobControl,
    wanted: (entry: IndexEntry) => boolean,
    work: (source: ArtifactSource, name: string) => Promise<void>,
  ): Promise<SiteIndex> {
    const site = await this.open(url, job.signal);
    try {
      const index = await site.index();
      const due = index.entries.filter(wanted);
      await mkdir(this.cache, { recursive: true });
      // One at a time, so that `work` may keep state.
      let [turn, done] = [Promise.resolve(), 0];
      const inTurn = (source: ArtifactSource, name: string) => (turn = turn.then(() => work(source, name)));
      const queue = due.values();
      const worker = async () => {
        for (const entry of queue) {
          const failure = await this.visit(site, entry, inTurn);
          if (failure) index.refused.set(entry.name, failure);
          job.progress('read', ++done / due.length);
        }
      };
      const ended = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, worker));
      for (const result of ended) if (result.status === 'rejected') throw result.reason;
      return index;
    } finally {
      await site.close();
    }
  }

  /** Whether it answers, and soon, with an index. */
  async hasIndex(url: string): Promise<boolean> {
    const site = await this.open(url, AbortSignal.timeout(PROBE_MS));
    const index = await site.index().catch(() => undefined);
    await site.close();
    return index !== undefined;
  }

  /** With a host's proxy and CA, and never its credential. */
  async webContext(signal: AbortSignal): Promise<WebContext> {
    return {
      signal,
      allowedOrigins: await this.hosts.allowed(),
      stallMs: this.settings.gitStallMs,
      routeTo: (url) => this.connections.routeTo(url).then(({ proxy, ca }) => ({ proxy, ca })),
    };
  }

  private async open(url: string, signal: AbortSignal): Promise<Site> {
    const context = await this.webContext(signal);
    return new Site(readSiteUrl(url, context.allowedOrigins), context);
  }

  /** Gives a failure that is this entry's alone. */
  private async visit(site: Site, entry: IndexEntry, work: (source: ArtifactSource, name: string) => Promise<void>) {
    const folder = await mkdtemp(join(this.cache, 'site-'));
    try {
      const artifact = await site.artifact(entry, folder).catch((error: unknown) => {
        site.signal.throwIfAborted();
        if (error instanceof HubError) return error;
        throw error;
      });
      if (artifact instanceof HubError) return artifact;
      await work(asSource(site.base, artifact), entry.name);
      return undefined;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}

function asSource(url: string, { tree, digest, diagnostics }: Artifact): ArtifactSource {
  const place = { source: 'well-known', url, branch: null, pin: null, commitHash: digest } as const;
  return {
    tree,
    commit: digest,
    diagnostics,
    originOf: ({ path, copies }) => ({ ...place, path, copies, exclude: [] }),
  };
}
