import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { HubError, type GitTest } from '@skillhub/contract';
import { tidyPath } from '../../tree/paths';
import type { SourceUrl } from '../read-source-url';
import { GitRemote, MissingRef, type FetchContext } from './git-remote';
import type { GitRoute } from './git-route';
import { GitSnapshot } from './git-snapshot';
import { runGit } from './run-git';

export interface GitSource extends SourceUrl {
  /** Either of these wins over a ref in the URL. `version` is a tag or commit. */
  branch?: string;
  version?: string;
  route: GitRoute;
}

const FULL_COMMIT = /^(?:[\da-f]{40}|[\da-f]{64})$/i;
const SHORT_COMMIT = /^[\da-f]{7,39}$/i;
/** The characters that git-check-ref-format forbids, which includes all that are special in a refspec. */
const NOT_A_REF = /^[-+]|[\p{Cc} ~^:?*[\\]|\.\./u;
const PINNED = 'refs/pinned';

/**
 * Fetches one commit into a new folder under `cache`. With `few`, no file comes until it is asked for, which is quicker
 * for a few skills of many; otherwise all but the large ones come at once. A missing ref is an error, never a fall back.
 */
export async function fetchSnapshot(
  source: GitSource,
  options: { cache: string; few: boolean },
  context: FetchContext,
): Promise<GitSnapshot> {
  const folder = await newFolder(options.cache);
  try {
    const filter = options.few ? '--filter=blob:none' : '--filter=blob:limit=512k';
    return await new SnapshotFetch(source, folder, filter, context).run();
  } catch (error) {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    throw error;
  }
}

/** Reaches the repository as a fetch would, and takes only its list of refs. */
export async function probeRemote(
  { repository, route }: GitSource,
  cache: string,
  context: FetchContext,
): Promise<{ refs: Map<string, string>; via: GitTest['via'] }> {
  const folder = await newFolder(cache);
  try {
    const remote = new GitRemote(repository, folder, route);
    return { refs: await remote.listRefs(context), via: remote.via };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function newFolder(cache: string): Promise<string> {
  await mkdir(cache, { recursive: true });
  return mkdtemp(join(cache, 'clone-'));
}

class SnapshotFetch {
  private readonly remote: GitRemote;
  private refs: Promise<Map<string, string>> | undefined;

  constructor(
    private readonly source: GitSource,
    private readonly folder: string,
    private readonly filter: string,
    private readonly context: FetchContext,
  ) {
    this.remote = new GitRemote(source.repository, folder, source.route);
  }

  async run(): Promise<GitSnapshot> {
    const { version, branch, ref, refAndPath = [], path = '' } = this.source;
    const asked = version ?? branch ?? ref;
    const at = (name: string | undefined, refLength: number) =>
      this.fetchRef(name, tidyPath([...refAndPath.slice(refLength), path].join('/')));

    // Most refs hold no slash, so trying the first name spares a request.
    let snapshot = asked === undefined ? await at(refAndPath[0], 1) : undefined;
    if (!snapshot) {
      const length = await this.refLength(refAndPath);
      if (asked !== undefined || length > 1)
        snapshot = await at(asked ?? refAndPath.slice(0, length).join('/'), length);
    }
    if (!snapshot) throw await this.noSuchRef(asked ?? refAndPath[0]);
    return snapshot;
  }

  /** How many of the URL's names make up the ref. */
  private async refLength(names: string[]): Promise<number> {
    for (let length = names.length; length > 1; length--) {
      const [refs, name] = [await this.listRefs(), names.slice(0, length).join('/')];
      if (refs.has(`refs/heads/${name}`) || refs.has(`refs/tags/${name}`)) return length;
    }
    return 1;
  }

  private async fetchRef(ref: string | undefined, scope: string): Promise<GitSnapshot | undefined> {
    if (ref === undefined || ref === 'HEAD') return this.clone(undefined, scope);
    if (NOT_A_REF.test(ref)) return undefined;
    if (FULL_COMMIT.test(ref)) return this.fetchPin(ref.toLowerCase(), ref, scope);
    const name = ref.replace(/^refs\/(?:heads|tags)\//, '');
    const isTag = this.source.version !== undefined || ref.startsWith('refs/tags/');
    const named = isTag ? await this.fetchPin(`refs/tags/${name}`, name, scope) : await this.clone(name, scope);
    if (named || !SHORT_COMMIT.test(ref)) return named;
    const commit = await this.expandCommit(ref);
    return commit ? this.fetchPin(commit, commit, scope) : undefined;
  }

  private async clone(ref: string | undefined, scope: string): Promise<GitSnapshot | undefined> {
    const options = ['--bare', '--progress', '--template=', '--depth=1', '--no-tags', this.filter];
    if (ref !== undefined) options.push(`--branch=${ref}`);
    const cloned = await found(this.remote.run((url) => ['clone', ...options, '--', url, this.folder], this.context));
    const place = (branch: string | null) => ({ branch, pin: branch ? null : (ref ?? null), scope });
    return cloned ? GitSnapshot.open(this.remote, this.folder, 'HEAD', place, this.context.signal) : undefined;
  }

  private async fetchPin(wanted: string, pin: string, scope: string): Promise<GitSnapshot | undefined> {
    await this.startEmpty();
    const fetched = await found(this.remote.fetch(['--depth=1', this.filter], [`${wanted}:${PINNED}`], this.context));
    const place = () => ({ branch: null, pin, scope });
    return fetched ? GitSnapshot.open(this.remote, this.folder, PINNED, place, this.context.signal) : undefined;
  }

  /** A host gives a commit only by its full id, so the history is fetched, without its trees, to look that up. */
  private async expandCommit(short: string): Promise<string | undefined> {
    await this.startEmpty();
    await this.remote.fetch(
      ['--filter=tree:0'],
      ['refs/heads/*:refs/heads/*', 'refs/tags/*:refs/tags/*'],
      this.context,
    );
    const commit = await this.local(['rev-parse', '--verify', `${short}^{commit}`]).catch(() => undefined);
    return commit?.trim();
  }

  private async startEmpty(): Promise<void> {
    await rm(this.folder, { recursive: true, force: true });
    await mkdir(this.folder);
    await this.local(['init', '--bare', '--quiet', '--template=']);
  }

  private local(args: string[]): Promise<string> {
    return runGit(args, { cwd: this.folder, signal: this.context.signal });
  }

  private listRefs(): Promise<Map<string, string>> {
    return (this.refs ??= this.remote.listRefs(this.context));
  }

  private async noSuchRef(ref: string | undefined): Promise<HubError> {
    const { repository, version } = this.source;
    const refs = [...(await this.listRefs()).keys()];
    if (refs.length === 0)
      return new HubError('NO_SKILLS', `${repository} is empty.`, { hint: 'Push a skill to it first.' });
    const some = (label: string, prefix: string) => {
      const names = refs.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
      return names.length ? ` ${label}: ${names.slice(0, 8).join(', ')}${names.length > 8 ? ', …' : ''}.` : '';
    };
    const lacks = ref === undefined ? 'default branch' : `${version ? '' : 'branch, '}tag or commit "${ref}"`;
    return new HubError('REF_NOT_FOUND', `${repository} has no ${lacks}.`, {
      hint: `Name one that exists.${some('Branches', 'refs/heads/')}${some('Tags', 'refs/tags/')}`,
    });
  }
}

async function found(fetch: Promise<unknown>): Promise<boolean> {
  try {
    await fetch;
    return true;
  } catch (error) {
    if (error instanceof MissingRef) return false;
    throw error;
  }
}
