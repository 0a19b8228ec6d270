import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import { HubError, type GitTest, type SourceRequest } from '@skillhub/contract';
import {
  fetchSnapshot,
  probeRemote,
  readSourceUrl,
  sha256,
  sourceOfOrigin,
  type FetchContext,
  type GitSnapshot,
  type GitSource,
} from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { GitConnectionService } from './git-connection.service';
import { GitHostService } from './git-host.service';
import type { JobControl } from './job.service';
import type { ReadableSource, VersionedSource } from './read-source';

/** A request whose URL has been read, whose host is allowed, and which has its credential and transport. */
export interface CheckedSource extends GitSource {
  allowedOrigins: string[];
  commit?: string;
}

export interface OpenSource extends ReadableSource, VersionedSource {
  snapshot: GitSnapshot;
}

interface Fetched {
  commit: string;
  branch: string | null;
  pin: string | null;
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
  @Inject() private connections!: GitConnectionService;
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
    return { ...(await this.routed({ ...readSourceUrl(url, allowedOrigins), ...refs })), commit: commit || undefined };
  }

  /** An address that was read earlier, with today's allowed hosts and connections. */
  async routed(address: Omit<GitSource, 'route'>): Promise<CheckedSource> {
    const route = await this.connections.routeTo(address.repository);
    return { ...address, route, allowedOrigins: await this.hosts.allowed() };
  }

  async probe(source: CheckedSource, job: JobControl): Promise<GitTest> {
    const { refs, via } = await probeRemote(source, this.cache, this.contextOf(source, job));
    const branches = [...refs.keys()].filter((ref) => ref.startsWith('refs/heads/')).length;
    return { repository: source.repository, via, branches };
  }

  /** Whether a fetch would give that commit again. It costs a list of refs at most. */
  isAt(source: CheckedSource, last: Fetched, job: JobControl): Promise<boolean> {
    const followsDefault = !(source.version ?? source.branch ?? source.ref ?? source.refAndPath);
    return hasNotMoved(last, async () => {
      const { refs } = await probeRemote(source, this.cache, this.contextOf(source, job));
      return followsDefault && refs.get('HEAD') !== last.commit ? new Map() : refs;
    });
  }

  async use<Result>(
    source: CheckedSource,
    options: { few: boolean; keep: boolean },
    job: JobControl,
    work: (open: OpenSource) => Promise<Result>,
  ): Promise<Result> {
    const context = this.contextOf(source, job);
    const key = JSON.stringify([
      source.repository,
      source.branch,
      source.version,
      source.ref,
      source.refAndPath,
      source.path,
      // A kept fetch goes on with the route that made it, so it must not outlive a changed setting.
      sha256(JSON.stringify(source.route)),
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
      return await work(openSource(source, snapshot, context));
    } finally {
      release(shared);
    }
  }

  private contextOf({ allowedOrigins }: CheckedSource, job: JobControl): FetchContext {
    const onProgress = (fraction: number) => job.progress('fetch', fraction);
    return { signal: job.signal, allowedOrigins, stallMs: this.settings.gitStallMs, onProgress };
  }

  private get cache(): string {
    return join(this.settings.home, 'cache', 'git');
  }
}

/** A kept fetch serves a request for its very commit, or one for a ref that the host says has not moved. */
async function isCurrent({ commit, place, remote }: GitSnapshot, wanted: string | undefined, context: FetchContext) {
  return wanted ? wanted === commit : hasNotMoved({ commit, ...place }, () => remote.listRefs(context));
}

async function hasNotMoved({ commit, branch, pin }: Fetched, listRefs: () => Promise<Map<string, string>>) {
  return pin === commit || (await listRefs()).get(branch ? `refs/heads/${branch}` : `refs/tags/${pin}`) === commit;
}

function release(shared: Shared): void {
  if (--shared.holders === 0) shared.snapshot.dispose().catch((error: unknown) => logFault('Removing a clone', error));
}

function openSource({ origin, repository: url }: GitSource, snapshot: GitSnapshot, context: FetchContext): OpenSource {
  const { commit, place } = snapshot;
  const { branch, pin, scope } = place;
  const source = sourceOfOrigin(origin);
  return {
    snapshot,
    commit,
    tree: snapshot.tree(context),
    scope,
    repository: url,
    originOf: ({ path, copies }) => ({ source, url, branch, pin, path, commitHash: commit, copies, exclude: [] }),
    async describe() {
      return {
        url,
        ref: branch ?? pin ?? commit,
        commit,
        submodules: await snapshot.submodules(context),
        diagnostics: [],
      };
    },
  };
}
