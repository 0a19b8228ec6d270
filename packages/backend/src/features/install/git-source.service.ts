import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import { HubError, type Origin, type SourceRequest } from '@skillhub/contract';
import {
  fetchSnapshot,
  readSourceUrl,
  type FetchContext,
  type GitSnapshot,
  type GitSource,
  type SkillFolder,
  type SourceTree,
} from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { GitHostService } from './git-host.service';
import type { JobControl } from './job.service';

/** A request whose URL has been read, and whose host is allowed. */
export interface CheckedSource extends GitSource {
  allowedOrigins: string[];
  commit?: string;
}

export interface OpenSource {
  snapshot: GitSnapshot;
  tree: SourceTree;
  context: FetchContext;
  originOf(folder: SkillFolder): Origin;
}

/** The cache is one holder, and each job that reads it is another. The last to let go removes the clone. */
interface Shared {
  snapshot: GitSnapshot;
  holders: number;
}

/** Fetches git sources, and keeps a fetch between looking at a repository and installing from it. */
@Singleton()
export class GitSourceService {
  @Inject() private hosts!: GitHostService;
  @Config('hub') private settings!: Settings;
  private readonly kept = new LRUCache<string, Shared>({
    max: 6,
    ttl: 30 * 60_000,
    ttlAutopurge: true,
    dispose: release,
  });

  /** Clears what an earlier run left. */
  start(): Promise<void> {
    return rm(this.cache, { recursive: true, force: true });
  }

  async check({ url, branch, version, commit }: SourceRequest): Promise<CheckedSource> {
    const allowedOrigins = await this.hosts.allowed();
    const refs = { branch: branch?.trim() || undefined, version: version?.trim() || undefined };
    return { ...readSourceUrl(url, allowedOrigins), ...refs, allowedOrigins, commit: commit || undefined };
  }

  async use<Result>(
    source: CheckedSource,
    options: { few: boolean; keep: boolean },
    job: JobControl,
    work: (open: OpenSource) => Promise<Result>,
  ): Promise<Result> {
    const context: FetchContext = {
      signal: job.signal,
      allowedOrigins: source.allowedOrigins,
      stallMs: this.settings.gitStallMs,
      onProgress: (fraction) => job.progress('fetch', fraction),
    };
    const key = JSON.stringify([
      source.repository,
      source.branch,
      source.version,
      source.ref,
      source.refAndPath,
      source.path,
    ]);
    let shared = this.kept.get(key);
    if (shared && !(shared.snapshot.exists && (await isCurrent(shared.snapshot, source.commit, context))))
      shared = undefined;
    // It may have been evicted while the host was asked.
    if (shared?.holders) shared.holders++;
    else {
      const few = options.few || Boolean(source.skill ?? source.path) || (source.refAndPath?.length ?? 0) > 1;
      shared = {
        snapshot: await fetchSnapshot(source, { cache: this.cache, few }, context),
        holders: options.keep ? 2 : 1,
      };
      if (options.keep) this.kept.set(key, shared);
    }

    const { snapshot } = shared;
    try {
      if (source.commit && source.commit !== snapshot.commit)
        throw new HubError('SOURCE_CHANGED', 'The repository has changed since you looked at it.', {
          hint: 'Look at it again.',
        });
      const originOf = (folder: SkillFolder) => gitOrigin(source, snapshot, folder);
      return await work({ snapshot, tree: snapshot.tree(context), context, originOf });
    } finally {
      release(shared);
    }
  }

  private get cache(): string {
    return join(this.settings.home, 'cache', 'git');
  }
}

/** A kept fetch serves a request for its very commit, or one for a ref that the host says has not moved. */
async function isCurrent({ commit, place, remote }: GitSnapshot, wanted: string | undefined, context: FetchContext) {
  if (wanted) return wanted === commit;
  if (place.pin === commit) return true;
  return (
    (await remote.listRefs(context)).get(place.branch ? `refs/heads/${place.branch}` : `refs/tags/${place.pin}`) ===
    commit
  );
}

function release(shared: Shared): void {
  if (--shared.holders === 0) shared.snapshot.dispose().catch((error: unknown) => logFault('Removing a clone', error));
}

function gitOrigin(
  { origin, repository }: GitSource,
  { place, commit }: GitSnapshot,
  { path, copies }: SkillFolder,
): Origin {
  const source = origin === 'https://github.com' ? 'github' : 'git';
  return {
    source,
    url: repository,
    branch: place.branch,
    pin: place.pin,
    path,
    commitHash: commit,
    copies,
    exclude: [],
  };
}
