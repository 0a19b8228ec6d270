import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';

/** An HTTP proxy on loopback that counts what it passes on. It leads only to loopback. */
export class ProxyServer {
  url = '';
  passed = 0;
  private readonly server = createServer();

  /** `login` is the `user:password` that it demands, if any. */
  static async start(login?: string): Promise<ProxyServer> {
    const proxy = new ProxyServer();
    const admits = ({ headers }: IncomingMessage) =>
      !login || headers['proxy-authorization'] === `Basic ${btoa(login)}`;
    proxy.server.on('request', (request: IncomingMessage, response) => {
      if (!admits(request)) return void response.writeHead(407, { 'proxy-authenticate': 'Basic' }).end();
      proxy.passed++;
      const { port, pathname, search } = new URL(request.url ?? '');
      const options = {
        host: '127.0.0.1',
        port,
        path: pathname + search,
        method: request.method,
        headers: request.headers,
      };
      request.pipe(forward(options, (reply) => reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers))));
    });
    proxy.server.on('connect', (request: IncomingMessage, client: Socket) => {
      client.on('error', () => {});
      if (!admits(request))
        return void client.end('HTTP/1.1 407 No\r\nProxy-Authenticate: Basic\r\nConnection: close\r\n\r\n');
      proxy.passed++;
      const host = connect(Number(request.url?.split(':')[1]), '127.0.0.1', () => {
        client.write('HTTP/1.1 200 OK\r\n\r\n');
        client.pipe(host).pipe(client);
      }).on('error', () => client.destroy());
    });
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    proxy.url = `http://127.0.0.1:${(proxy.server.address() as AddressInfo).port}`;
    return proxy;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
