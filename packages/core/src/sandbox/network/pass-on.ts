import { request, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { finished, pipeline } from 'node:stream';
import { connect as secure } from 'node:tls';
import { hostOf } from './addresses';

const HOP_BY_HOP = /^(?:connection|keep-alive|proxy-.*|te|trailer|upgrade|expect)$/i;

/** Not from `headersDistinct`, which in Node 20.19 throws at a header named `constructor`. */
function endToEnd({ rawHeaders }: IncomingMessage): Record<string, string[]> {
  const headers = new Map<string, string[]>();
  for (let index = 0; index < rawHeaders.length; index += 2) {
    const [written = '', value = ''] = rawHeaders.slice(index, index + 2);
    const name = written.toLowerCase();
    if (!HOP_BY_HOP.test(name)) headers.set(name, [...(headers.get(name) ?? []), value]);
  }
  return Object.fromEntries(headers);
}

/** Answers a CONNECT, and passes bytes both ways. */
export async function passTunnel(client: Socket, head: Buffer, remote: Socket): Promise<void> {
  client.write('HTTP/1.1 200 Connection established\r\n\r\n');
  remote.write(head);
  const ways = [
    [client, remote],
    [remote, client],
  ] as const;
  await Promise.all(ways.map(([from, to]) => new Promise((resolve) => pipeline(from, to, resolve))));
}

/** Sends on one request. Some clients, such as axios, leave even TLS to their proxy. */
export function passRequest(asked: IncomingMessage, answer: ServerResponse, url: URL, remote: Socket): Promise<void> {
  const host = hostOf(url);
  const options = {
    method: asked.method,
    path: url.pathname + url.search,
    headers: { ...endToEnd(asked), host: url.host },
    createConnection: () =>
      url.protocol === 'https:' ? secure({ socket: remote, host, servername: isIP(host) ? undefined : host }) : remote,
  };
  return new Promise((resolve, reject) => {
    const sent = request(options).on('error', reject);
    sent.on('upgrade', () => reject(new Error('its reply is not HTTP')));
    sent.on('response', (reply) => {
      const { statusCode = 0 } = reply;
      if (statusCode < 200) return reject(new Error('its reply is not HTTP'));
      // Node frames the body anew, in a way that this client knows.
      const headers = Object.entries(endToEnd(reply)).filter(([name]) => name !== 'transfer-encoding');
      pipeline(reply, answer.writeHead(statusCode, Object.fromEntries(headers)), () => {});
    });
    finished(answer, () => resolve());
    asked.pipe(sent);
  });
}
