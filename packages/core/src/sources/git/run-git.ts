import { spawn } from 'node:child_process';
import { devNull } from 'node:os';
import { HubError } from '@skillhub/contract';
import type { OpenTransport } from './open-transport';

export interface GitRun {
  cwd: string;
  signal: AbortSignal;
  input?: string;
  /** Without this, git may use no transport at all, so a local read can never fetch. */
  network?: { stallMs: number; onProgress?: (fraction: number) => void; traceHeaders?: boolean } & Pick<
    OpenTransport,
    'env' | 'secrets'
  >;
}

/** Git ended with a failure. `stderr` is in English and holds no password. */
export class GitExit extends Error {
  constructor(readonly stderr: string) {
    super(stderr);
  }
}

const PASSED_ON = /^(?:PATH|SYSTEMROOT|(?:HTTPS?|ALL|NO)_PROXY|GIT_SSL_CA(?:INFO|PATH)|SSL_CERT_(?:FILE|DIR))$/i;

const CONFIG = [
  'credential.helper=',
  `core.hooksPath=${devNull}`,
  'http.followRedirects=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'fetch.unpackLimit=1',
  'core.bigFileThreshold=32m',
  // The clone is a cache that is thrown away at the next start.
  'core.fsync=none',
].flatMap((setting) => ['-c', setting]);

const STDERR_KEPT = 16_384;

/** The one doorway to git: no shell, no inherited settings, no prompts. Yields what it prints, as it prints it. */
export async function* streamGit(args: string[], run: GitRun): AsyncGenerator<Buffer, void> {
  run.signal.throwIfAborted();
  const child = spawn('git', [...CONFIG, ...args], { cwd: run.cwd, env: environment(run), detached: GROUPS });
  let failure: unknown;
  const stop = (reason: unknown) => {
    failure ??= reason;
    if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) kill(child.pid);
  };
  const onAbort = () => stop(run.signal.reason);
  run.signal.addEventListener('abort', onAbort);
  const stallMs = run.network?.stallMs;
  const stall = stallMs === undefined ? undefined : setTimeout(() => stop(stalled(stallMs)), stallMs);

  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stall?.refresh();
    stderr = (stderr + text).slice(-STDERR_KEPT);
    const percent = [...text.matchAll(/Receiving objects: +(\d+)%/g)].at(-1)?.[1];
    if (percent) run.network?.onProgress?.(Number(percent) / 100);
  });
  const exit = new Promise<number | null>((resolve) => {
    child.on('close', resolve);
    child.on('error', (cause) => {
      failure ??= new HubError('GIT_FAILED', 'git could not be run.', { hint: 'Install git on the server.', cause });
      resolve(null);
    });
  });
  // A git that fails closes its input early; its exit says why.
  child.stdin.on('error', () => {}).end(run.input);

  try {
    for await (const chunk of child.stdout) {
      stall?.refresh();
      yield chunk as Buffer;
    }
    const code = await exit;
    if (failure) throw failure;
    if (code !== 0) throw new GitExit(redact(stderr, run.network?.secrets));
  } finally {
    clearTimeout(stall);
    run.signal.removeEventListener('abort', onAbort);
    stop(undefined);
  }
}

const MAX_OUTPUT_BYTES = 160 * 2 ** 20;

export async function runGit(args: string[], run: GitRun): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of streamGit(args, run)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_OUTPUT_BYTES)
      throw new HubError('TOO_LARGE', "The repository's list of files or refs is over the limit of 160 MiB.");
  }
  return Buffer.concat(chunks).toString();
}

/** A host may quote back what it was sent. */
const redact = (text: string, secrets: string[] = []) =>
  secrets.reduce((rest, secret) => rest.replaceAll(secret, '…'), text).replace(/\/\/[^/\s@]+@/g, '//');

function environment({ cwd, network }: GitRun): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
    // Keeps curl from finding the server user's .netrc, and git from finding a repository above the cache.
    HOME: cwd,
    GIT_DIR: cwd,
    LC_ALL: 'C',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_TERMINAL_PROMPT: '0',
    GIT_ALLOW_PROTOCOL: network ? 'http:https' : 'none',
    ...(network?.traceHeaders && { GIT_TRACE_CURL: '1', GIT_TRACE_CURL_NO_DATA: '1' }),
    ...network?.env,
  };
}

/** Git's transport is a child of git, so the whole process group must go. Windows has no groups. */
const GROUPS = process.platform !== 'win32';

function kill(pid: number): void {
  try {
    process.kill(GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // It ended by itself in the meantime.
  }
}

const stalled = (milliseconds: number) =>
  new HubError('HOST_STALLED', `The git host sent nothing for ${milliseconds / 1000} seconds.`, {
    hint: 'Try again later. If this server needs a proxy or a mirror, set one in Settings, under Git hosts.',
  });
