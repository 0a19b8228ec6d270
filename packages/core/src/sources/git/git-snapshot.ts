import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { HubError, LIMITS } from '@skillhub/contract';
import { repositoryName } from '../../tree/paths';
import type { SourceTree, TreeEntry } from '../../tree/source-tree';
import { MissingRef, type FetchContext, type GitRemote } from './git-remote';
import { readBatch } from './read-batch';
import { runGit, streamGit } from './run-git';

/** Which ref was read, and which part of the tree the URL meant. */
export interface SnapshotPlace {
  branch: string | null;
  pin: string | null;
  scope: string;
}

const KINDS: Record<string, TreeEntry['kind']> = { '120000': 'link', '160000': 'submodule' };

/** One commit of a repository in a bare, shallow and partial clone. Nothing is ever checked out. */
export class GitSnapshot {
  private constructor(
    readonly remote: GitRemote,
    private readonly folder: string,
    readonly commit: string,
    readonly place: SnapshotPlace,
    private readonly entries: TreeEntry[],
    /** Of the objects that are here. */
    private sizes: ReadonlyMap<string, number>,
  ) {}

  /** `fetched` is the local ref. Gives nothing if the clone has no such commit. */
  static async open(
    remote: GitRemote,
    folder: string,
    fetched: string,
    placeOf: (branch: string | null) => SnapshotPlace,
    signal: AbortSignal,
  ): Promise<GitSnapshot | undefined> {
    const run = { cwd: folder, signal };
    const [head, listing, sizes] = await Promise.allSettled([
      runGit(['rev-parse', `${fetched}^{commit}`, '--symbolic-full-name', fetched], run),
      runGit(['ls-tree', '-r', '-z', fetched], run),
      listSizes(folder, signal),
    ]);
    signal.throwIfAborted();
    if (head.status === 'rejected') return undefined;
    if (listing.status === 'rejected') throw listing.reason;
    if (sizes.status === 'rejected') throw sizes.reason;
    const [commit = '', ref = ''] = head.value.split('\n');
    const place = placeOf(/^refs\/heads\/(.+)/.exec(ref)?.[1] ?? null);
    return new GitSnapshot(remote, folder, commit, place, parseListing(listing.value), sizes.value);
  }

  /** The commit's tree, read under one job's signal. */
  tree(context: FetchContext): SourceTree {
    const run = { cwd: this.folder, signal: context.signal };
    return {
      name: repositoryName(this.remote.repository),
      entries: this.entries,
      measure: (ids) => this.fetchMissing(ids, context),
      async *read(ids) {
        if (ids.length)
          yield* readBatch(streamGit(['cat-file', '--batch', '--buffer'], { ...run, input: ids.join('\n') }));
      },
    };
  }

  /** Each submodule with the URL that .gitmodules gives it. None is contacted. */
  async submodules(context: FetchContext): Promise<{ path: string; url: string | null; commit: string }[]> {
    const links = this.entries.filter((entry) => entry.kind === 'submodule');
    const file = this.entries.find((entry) => entry.path === '.gitmodules');
    const settings = new Map<string, string>();
    if (
      links.length &&
      file &&
      ((await this.fetchMissing([file.id], context)).get(file.id) ?? 0) <= LIMITS.entryBytes
    ) {
      const args = ['config', '--no-includes', '--blob', file.id, '--list', '-z'];
      const output = await runGit(args, { cwd: this.folder, signal: context.signal }).catch(() => '');
      for (const [, key = '', value = ''] of output.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)) settings.set(key, value);
    }
    const paths = [...settings].filter(([key]) => key.endsWith('.path'));
    const urls = new Map(paths.map(([key, path]) => [path, settings.get(key.replace(/path$/, 'url'))]));
    return links.map(({ path, id }) => {
      const url = urls.get(path) ?? null;
      return { path, commit: id, url: url?.startsWith('.') ? new URL(url, `${this.remote.repository}/`).href : url };
    });
  }

  /** Anyone may delete the cache. */
  get exists(): boolean {
    return existsSync(this.folder);
  }

  dispose(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }

  /** In one request: git would otherwise fetch them lazily, at two requests a file. */
  private async fetchMissing(ids: string[], context: FetchContext): Promise<ReadonlyMap<string, number>> {
    const missing = [...new Set(ids.filter((id) => !this.sizes.has(id)))];
    if (missing.length === 0) return this.sizes;
    await this.remote.fetch(['--filter=blob:none'], missing, context).catch((error: unknown) => {
      if (!(error instanceof MissingRef)) throw error;
      throw new HubError('SOURCE_CHANGED', 'The git host no longer gives the files of this commit.', {
        hint: 'Look at the repository again.',
      });
    });
    const sizes = await listSizes(this.folder, context.signal);
    return (this.sizes = new Map([...this.sizes, ...sizes]));
  }
}

async function listSizes(cwd: string, signal: AbortSignal): Promise<Map<string, number>> {
  const args = ['cat-file', '--batch-check=%(objectname) %(objectsize)', '--batch-all-objects', '--unordered'];
  const lines = (await runGit(args, { cwd, signal })).matchAll(/(\w+) (\d+)/g);
  return new Map(Array.from(lines, ([, id = '', size]) => [id, Number(size)]));
}

function parseListing(listing: string): TreeEntry[] {
  const entries: TreeEntry[] = [];
  for (const [, mode = '', id = '', path = ''] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)) {
    if (entries.push({ path, id, kind: KINDS[mode] ?? 'file', executable: mode === '100755' }) > LIMITS.sourceFiles)
      throw new HubError('TOO_LARGE', `The repository has more than ${LIMITS.sourceFiles} files, which is the limit.`);
  }
  return entries;
}
