import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { HubError, LIMITS, type GitTest } from '@skillhub/contract';
import { assertAllowedOrigin } from '../read-source-url';
import { asksForLogin, explainGitExit, isMissingRef, isMissingRepository, isRedirect } from './explain-git-exit';
import { inScope, type GitRoute, type Transport } from './git-route';
import { openTransport } from './open-transport';
import { GitExit, runGit } from './run-git';

/** What one job brings to each call. */
export interface FetchContext {
  signal: AbortSignal;
  allowedOrigins: readonly string[];
  stallMs: number;
  onProgress?: (fraction: number) => void;
}

export class MissingRef extends Error {}

const MAX_MOVES = 4;
const DISK_CHECK_MS = 500;

/** A remote repository. Git follows no redirect by itself: each is checked against the allowed hosts here. */
export class GitRemote {
  /** Where the repository turned out to be. */
  private url: string;
  private onMirror: boolean;

  constructor(
    readonly repository: string,
    private readonly folder: string,
    private readonly route: GitRoute,
  ) {
    this.onMirror = route.mirror !== undefined;
    this.url = route.mirror ? route.mirror + new URL(repository).pathname : this.directUrl;
  }

  /** Ref name to the commit that it leads to. */
  async listRefs(context: FetchContext): Promise<Map<string, string>> {
    const output = await this.run((url) => ['ls-remote', '--', url, 'HEAD', 'refs/heads/*', 'refs/tags/*'], context);
    // A tag's peeled line comes after its own, and so wins.
    return new Map([...output.matchAll(/^(\w+)\t(.+?)(?:\^\{\})?$/gm)].map(([, id = '', ref = '']) => [ref, id]));
  }

  /** Fetches the wanted refs or object ids, as git does for a partial clone. */
  async fetch(options: string[], wanted: string[], context: FetchContext): Promise<void> {
    const quiet = ['--no-tags', '--no-write-fetch-head', '--recurse-submodules=no'];
    const command = ['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', '--progress', '--stdin', ...quiet, ...options];
    const input = `${wanted.join('\n')}\n`;
    await this.run((url) => ['-c', `remote.hub.url=${url}`, ...command, '--', 'hub'], context, input);
  }

  /** How the repository was last reached. */
  get via(): GitTest['via'] {
    return this.onMirror ? 'mirror' : (this.transport.credential?.kind ?? 'anonymous');
  }

  /** Throws `MissingRef`, or a `HubError`. */
  async run(command: (url: string) => string[], context: FetchContext, input?: string): Promise<string> {
    assertAllowedOrigin(this.repository, context.allowedOrigins);
    for (let moves = 0; ; moves++) {
      try {
        return await this.runCapped(command(this.url), context, { input });
      } catch (error) {
        if (!(error instanceof GitExit)) throw error;
        if (isMissingRef(error)) throw new MissingRef();
        const next = moves < MAX_MOVES ? await this.nextUrl(error, context) : undefined;
        if (next) this.url = next;
        else if (this.onMirror && this.route.credential && (isMissingRepository(error) || asksForLogin(error))) {
          // A mirror cannot have what is private.
          [this.onMirror, this.url, moves] = [false, this.directUrl, -1];
        } else
          throw explainGitExit(error, this.repository, this.transport, this.onMirror ? this.route.mirror : undefined);
      }
    }
  }

  private get directUrl(): string {
    const { credential } = this.route;
    return credential?.kind === 'ssh'
      ? `ssh://${credential.address}${new URL(this.repository).pathname}`
      : this.repository;
  }

  /** The one place that decides whether the credential goes along. */
  private get transport(): Transport {
    const { url } = this;
    const { credential, proxy, ca } = this.route;
    const applies = credential?.kind === 'ssh' ? url.startsWith('ssh:') : credential && inScope(credential.scope, url);
    return { url, proxy, ca, credential: applies && !this.onMirror ? credential : undefined };
  }

  private async nextUrl(exit: GitExit, context: FetchContext): Promise<string | undefined> {
    if (this.url.startsWith('ssh:')) {
      // On a plain SSH server, `host:path` is under the user's home folder.
      const atHome = this.directUrl.replace(/^ssh:\/\/[^/]+/, '$&/~');
      return this.url !== atHome && /not appear to be a git repo/.test(exit.stderr) ? atHome : undefined;
    }
    if (isMissingRepository(exit)) return this.url.endsWith('.git') ? undefined : `${this.url}.git`;
    if (!isRedirect(exit)) return undefined;
    // Asking git again, and not fetch(), keeps the same proxy and CA settings.
    const trace = await this.runCapped(['ls-remote', '--', this.url], context, { traceHeaders: true }).catch(
      (error: unknown) => {
        if (error instanceof GitExit) return error.stderr;
        throw error;
      },
    );
    const location = /Recv header: location: *(\S+)/i.exec(trace)?.[1];
    const base = `${this.url}/info/refs`;
    if (!location || !URL.canParse(location, base)) return undefined;
    const { origin, pathname } = new URL(location, base);
    if (!pathname.endsWith('/info/refs'))
      throw new HubError('REPO_NOT_FOUND', notARepository(this.repository), { hint: LOG_IN });
    const moved = origin + pathname.slice(0, -'/info/refs'.length);
    assertAllowedOrigin(moved, [...new Set([...context.allowedOrigins, new URL(this.url).origin])]);
    return moved;
  }

  private async runCapped(
    args: string[],
    context: FetchContext,
    { input, traceHeaders }: { input?: string; traceHeaders?: boolean },
  ): Promise<string> {
    const transport = await openTransport(this.transport, dirname(this.folder));
    const cap = new AbortController();
    const deadline = setTimeout(
      () => cap.abort(overLimit(`${LIMITS.fetchSeconds} seconds`)),
      LIMITS.fetchSeconds * 1000,
    );
    const diskCheck = setInterval(() => {
      void packBytes(this.folder).then((bytes) => {
        if (bytes > LIMITS.fetchBytes) cap.abort(overLimit(`${LIMITS.fetchBytes / 2 ** 20} MiB`));
      });
    }, DISK_CHECK_MS);
    try {
      const signal = AbortSignal.any([context.signal, cap.signal]);
      return await runGit(args, {
        cwd: this.folder,
        signal,
        input,
        network: { ...context, ...transport, traceHeaders },
      });
    } finally {
      clearTimeout(deadline);
      clearInterval(diskCheck);
      await transport.close();
    }
  }
}

/** Git renames and removes these files as it goes, so one that is gone counts as empty. */
async function packBytes(folder: string): Promise<number> {
  const packs = join(folder, 'objects', 'pack');
  const names = await readdir(packs).catch(() => []);
  const stats = await Promise.all(names.map((name) => stat(join(packs, name)).catch(() => ({ size: 0 }))));
  return stats.reduce((sum, { size }) => sum + size, 0);
}

const notARepository = (repository: string) => `${repository} redirects to a page that is not a repository.`;
const LOG_IN = 'Check the spelling. If it is private, store a token or a key in Settings, under Git hosts.';

const overLimit = (limit: string) =>
  new HubError('TOO_LARGE', `The fetch passed the limit of ${limit}.`, {
    hint: "Paste the URL of the skill's own folder, so that only it is fetched.",
  });
