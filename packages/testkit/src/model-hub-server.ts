import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Hugging Face's file routes on loopback. As there, ONNX files redirect, and an unknown model is a 401. */
export class ModelHubServer {
  /** For HF_ENDPOINT. */
  url = '';
  /** By id, then by path. */
  readonly models: Record<string, Record<string, string | Buffer>> = {};
  /** As `GET owner/name/path`. */
  readonly requests: string[] = [];
  /** Happens to an ONNX file's download halfway. */
  trouble: 'cut' | 'stall' | undefined;
  private readonly server = createServer(({ method, url = '' }, response) => {
    const [, id = '', route, path = ''] = /^\/([^/]+\/[^/]+)\/(resolve\/main|stored)\/(.+)$/.exec(url) ?? [];
    if (route !== 'stored') this.requests.push(`${method} ${id}/${path}`);
    const file = this.models[id]?.[path];
    if (file === undefined) return void response.writeHead(this.models[id] ? 404 : 401).end();
    if (route !== 'stored' && path.endsWith('.onnx'))
      return void response.writeHead(302, { location: `/${id}/stored/${path}` }).end();
    const bytes = Buffer.from(file);
    response.writeHead(200, { 'content-length': bytes.length });
    if (!this.trouble || route !== 'stored' || method === 'HEAD') response.end(bytes);
    else response.write(bytes.subarray(0, bytes.length / 2), () => this.trouble === 'cut' && response.destroy());
  });

  static async start(): Promise<ModelHubServer> {
    const made = new ModelHubServer();
    await once(made.server.listen(0, '127.0.0.1'), 'listening');
    made.url = `http://127.0.0.1:${(made.server.address() as AddressInfo).port}`;
    return made;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
