import { once, setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { hostOf, withPort } from './addresses';
import { dial, Refusal } from './dial';
import { passRequest, passTunnel } from './pass-on';
import { Policy } from './policy';
import { directListOf, MAX_CONNECTIONS } from './relay';

export interface Proxy {
  /** The path of its Unix socket. */
  socket: string;
  /** Ends every connection. Gives a sentence for each host that was refused or failed, for the model to read. */
  close(): Promise<string[]>;
}

const MAX_NOTES = 10;
const CONNECT_MS = 20_000;

const ownAddresses = () =>
  Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address));

/** An HTTP proxy for one command, which lets it reach only what the grant names. */
export async function openProxy(grant: readonly string[]): Promise<Proxy> {
  const policy = new Policy(grant, ownAddresses);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const sockets = new Set<Socket>();
  const notes = new Set<string>();
  let busy = 0;

  const track = (socket: Socket) => {
    sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket)));
    if (closing.signal.aborted) socket.destroy();
  };

  /** Gives a status and a sentence if it fails. One connection can ask for many, so each request is counted. */
  async function serve(url: URL | null, use: (url: URL, remote: Socket) => Promise<unknown>) {
    if (!url || !/^https?:$/.test(url.protocol)) return { status: 400, text: 'Only HTTP and CONNECT are served here.' };
    const target = { host: hostOf(url), port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)) };
    let remote: Socket | undefined;
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), CONNECT_MS).unref();
    try {
      if (++busy > 2 * MAX_CONNECTIONS) throw new Error('too many connections are open');
      remote = await dial(target, policy, AbortSignal.any([closing.signal, late.signal]));
      clearTimeout(timer);
      track(remote);
      return void (await use(url, remote));
    } catch (error) {
      const place = withPort(target.host.slice(0, 253), target.port);
      const isRefused = error instanceof Refusal;
      const text = `${isRefused ? 'Refused' : 'Could not make'} a connection to ${place}: ${causeOf(error)}.`;
      if (notes.size < MAX_NOTES) notes.add(text);
      return { status: isRefused ? 403 : 502, text };
    } finally {
      busy--;
      clearTimeout(timer);
      remote?.destroy();
    }
  }

  const server = createServer({ requestTimeout: 0 }, (asked, answer) => {
    void serve(URL.parse(asked.url ?? ''), (url, remote) => passRequest(asked, answer, url, remote)).then((failure) => {
      if (failure && answer.headersSent) answer.destroy();
      else if (failure) answer.writeHead(failure.status, { 'content-type': 'text/plain' }).end(`${failure.text}\n`);
    });
  });
  server.on('connect', ({ url = '' }: IncomingMessage, client: Socket, head: Buffer) => {
    void serve(URL.parse(`http://${url}`), (_, remote) => passTunnel(client, head, remote)).then((failure) => {
      if (failure)
        client.resume().end(`HTTP/1.1 ${failure.status} ${STATUS_CODES[failure.status]}\r\nContent-Length: 0\r\n\r\n`);
    });
  });
  server.on('connection', track).maxConnections = 2 * MAX_CONNECTIONS;

  // Only its owner may enter the folder. A socket's path may have 103 bytes on macOS and 107 on Linux.
  const isWindows = process.platform === 'win32';
  const folder = mkdtempSync(
    join(isWindows || Buffer.byteLength(tmpdir()) < 70 ? tmpdir() : '/tmp', 'skillhub-proxy-'),
  );
  const socket = join(isWindows ? '\\\\?\\pipe' : '', folder, 'socket');
  async function close() {
    const told = [...notes];
    closing.abort();
    for (const open of sockets) open.destroy();
    await new Promise((resolve) => server.close(resolve));
    rmSync(folder, { recursive: true, force: true });
    return told;
  }
  // Unless the grant means the server's loopback, a command may talk to a server that it started itself.
  if (!isWindows) writeFileSync(directListOf(socket), policy.namesLoopback ? '' : 'localhost,127.0.0.1,::1');
  await once(server.listen(socket), 'listening');
  return { socket, close };
}

/** A system's error would name addresses of the server's network. */
function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ABORT_ERR' ? 'it did not answer' : (code ?? message);
}
