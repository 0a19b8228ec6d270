import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { commitFiles, git, GIT_ENVIRONMENT, type RepoFiles } from './repository';
import { scratchFolder } from './scratch';

/** Gives true if it has dealt with the request, or means to leave it hanging. */
type Interceptor = (request: IncomingMessage, response: ServerResponse) => boolean;

type Tls = Record<'key' | 'cert', string>;

/** A git host on loopback: `git http-backend` over the bare repositories in `root`. */
export class GitServer {
  origin = '';
  bytesSent = 0;
  readonly requests: string[] = [];
  /** Requests that have come and not been closed. */
  open = 0;
  intercept: Interceptor | undefined;
  /** The Authorization header of each request that had one. */
  readonly credentials: string[] = [];
  /** `user:token`. While it is set, every request must bring it. */
  login: string | undefined;
  private readonly server;

  private constructor(
    readonly root: string,
    tls?: Tls,
  ) {
    const serve = this.serve.bind(this);
    this.server = tls ? createSecureServer(tls, serve) : createServer(serve);
  }

  static async start(root = scratchFolder(), tls?: Tls): Promise<GitServer> {
    const host = new GitServer(root, tls);
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    host.origin = `${tls ? 'https' : 'http'}://127.0.0.1:${(host.server.address() as AddressInfo).port}`;
    return host;
  }

  /** Makes `files` the whole tree of a new commit in the repository `name`, such as `acme/skills`. */
  commit(name: string, files: RepoFiles, branch = 'main'): { url: string; commit: string } {
    mkdirSync(dirname(this.folderOf(name)), { recursive: true });
    return { url: this.url(name), commit: commitFiles(this.folderOf(name), files, branch) };
  }

  git(name: string, ...args: string[]): string {
    return git(this.folderOf(name), ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args]);
  }

  url(name: string): string {
    return `${this.origin}/${name}.git`;
  }

  /** The URL of a repository that accepts the connection and never answers. */
  get stalledUrl(): string {
    return this.url('stalled/forever');
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }

  private folderOf(name: string): string {
    return join(this.root, `${name}.git`);
  }

  private serve(request: IncomingMessage, response: ServerResponse): void {
    const { pathname, search } = new URL(request.url ?? '', this.origin);
    this.requests.push(`${request.method} ${request.url}`);
    this.open++;
    response.on('close', () => this.open--);
    const { authorization } = request.headers;
    if (authorization) this.credentials.push(authorization);
    if (pathname.startsWith('/stalled/') || this.intercept?.(request, response)) return;
    if (this.login && authorization !== `Basic ${btoa(this.login)}`)
      return void response.writeHead(401, { 'www-authenticate': 'Basic' }).end();

    const settings = ['-c', 'uploadpack.allowFilter=true', '-c', 'uploadpack.allowAnySHA1InWant=true'];
    const backend = spawn('git', [...settings, 'http-backend'], {
      stdio: ['pipe', 'pipe', 'ignore'],
      env: {
        ...GIT_ENVIRONMENT,
        GIT_PROJECT_ROOT: this.root,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol']?.toString(),
        PATH_INFO: decodeURIComponent(pathname),
        QUERY_STRING: search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    request.pipe(backend.stdin).on('error', () => {});
    response.on('close', () => backend.kill());

    let head = Buffer.alloc(0);
    backend.stdout
      .on('end', () => response.end())
      .on('data', (chunk: Buffer) => {
        this.bytesSent += chunk.length;
        if (response.headersSent) return void response.write(chunk);
        head = Buffer.concat([head, chunk]);
        const end = head.indexOf('\r\n\r\n');
        if (end < 0) return;
        const lines = head.toString('latin1', 0, end).matchAll(/^(.+?): (.*)$/gm);
        const { Status = '200', ...headers } = Object.fromEntries(
          [...lines].map(([, name = '', value = '']) => [name, value] as const),
        );
        response.writeHead(parseInt(Status), headers).write(head.subarray(end + 4));
      });
  }
}
