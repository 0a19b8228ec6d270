import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { scratchFolder } from './scratch';
import { zipOf } from './zip';

type Files = Record<string, string>;

/** An npm registry and a Python index on loopback, with the packages that a test gives it. */
export class RegistryServer {
  url = '';
  readonly requests: IncomingMessage[] = [];
  private resumed = Promise.resolve();
  private server!: Server;
  private readonly files = new Map<string, Buffer>();
  private readonly manifests = new Map<string, Record<string, object>>();
  private readonly releases = new Map<string, string[]>();

  static async start(tls?: Record<'key' | 'cert', string>): Promise<RegistryServer> {
    const registry = new RegistryServer();
    const listener: RequestListener = async (request, response) => {
      registry.requests.push(request);
      await registry.resumed;
      const [type, body] = registry.answer(decodeURIComponent(request.url ?? ''));
      response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
    };
    registry.server = tls ? createTlsServer(tls, listener) : createServer(listener);
    await once(registry.server.listen(0, '127.0.0.1'), 'listening');
    registry.url = `${tls ? 'https' : 'http'}://127.0.0.1:${(registry.server.address() as AddressInfo).port}`;
    return registry;
  }

  /** For a hub whose npm and uv are to use it, and none of this machine's settings. */
  get env(): Record<string, string> {
    return { HOME: scratchFolder(), npm_config_registry: `${this.url}/npm/`, UV_DEFAULT_INDEX: `${this.url}/simple/` };
  }

  /** `more` goes into its package.json. */
  async addNode(name: string, version: string, files: Files = {}, more: object = {}): Promise<void> {
    const manifest = { name, version, ...more };
    const bytes = await tarball('package', { ...files, 'package.json': JSON.stringify(manifest) });
    const integrity = `sha512-${createHash('sha512').update(bytes).digest('base64')}`;
    const path = `/npm/${name}/-/${version}.tgz`;
    this.files.set(path, bytes);
    const dist = { tarball: this.url + path, integrity };
    this.manifests.set(name, { ...this.manifests.get(name), [version]: { ...manifest, dist } });
  }

  /** `commands` maps each to its `module:function`. */
  addWheel(name: string, version: string, files: Files, { commands = {} as Files, requires = [] as string[] } = {}) {
    const stem = `${name.replaceAll('-', '_')}-${version}`;
    const lines = (...all: string[]) => `${all.join('\n')}\n`;
    const about = ['Metadata-Version: 2.1', `Name: ${name}`, `Version: ${version}`];
    const all = {
      ...files,
      [`${stem}.dist-info/METADATA`]: lines(...about, ...requires.map((other) => `Requires-Dist: ${other}`)),
      [`${stem}.dist-info/WHEEL`]: lines('Wheel-Version: 1.0', 'Root-Is-Purelib: true', 'Tag: py3-none-any'),
      [`${stem}.dist-info/entry_points.txt`]: lines(
        '[console_scripts]',
        ...Object.entries(commands).map((pair) => pair.join(' = ')),
      ),
      [`${stem}.dist-info/RECORD`]: '',
    };
    all[`${stem}.dist-info/RECORD`] = lines(...Object.keys(all).map((path) => `${path},,`));
    const wheel = zipOf(Object.entries(all).map(([path, content]) => ({ name: path, content, mode: 0o100644 })));
    this.release(name, `${stem}-py3-none-any.whl`, wheel);
  }

  async addSdist(name: string, version: string, files: Files): Promise<void> {
    const stem = `${name.replaceAll('-', '_')}-${version}`;
    this.release(name, `${stem}.tar.gz`, await tarball(stem, files));
  }

  /** Takes requests, and answers none until the function that this gives is called. */
  pause(): () => void {
    let resume = () => {};
    this.resumed = new Promise((resolve) => (resume = resolve));
    return resume;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private release(name: string, file: string, bytes: Buffer): void {
    this.files.set(`/files/${file}`, bytes);
    this.releases.set(name, [...(this.releases.get(name) ?? []), file]);
  }

  private answer(path: string): [type: string, body: string | Buffer | undefined] {
    const [, kind, name = ''] = /^\/(npm|simple)\/(.+?)\/?$/.exec(path) ?? [];
    const [versions, releases] = [this.manifests.get(name), this.releases.get(name)];
    if (kind === 'npm' && versions) {
      const latest = Object.keys(versions).at(-1);
      return ['application/json', JSON.stringify({ name, versions, 'dist-tags': { latest } })];
    }
    if (kind === 'simple' && releases)
      return ['text/html', releases.map((file) => `<a href="/files/${file}">${file}</a>`).join('\n')];
    return ['application/octet-stream', this.files.get(path)];
  }
}

async function tarball(folder: string, files: Files): Promise<Buffer> {
  const archive = pack();
  for (const [path, content] of Object.entries(files)) archive.entry({ name: `${folder}/${path}` }, content);
  archive.finalize();
  return gzipSync(await buffer(archive));
}
