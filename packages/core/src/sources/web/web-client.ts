import { rootCertificates } from 'node:tls';
import { getProxyForUrl } from 'proxy-from-env';
import type { Dispatcher, Headers } from 'undici';
import { HubError } from '@skillhub/contract';
import { mebibytes } from '../../mebibytes';
import type { FetchContext } from '../git/git-remote';
import type { GitRoute } from '../git/git-route';
import { assertAllowedOrigin } from '../read-source-url';
import { pinnedLookup } from './pinned-lookup';

export interface WebContext extends Omit<FetchContext, 'onProgress'> {
  routeTo(url: string): Promise<Pick<GitRoute, 'proxy' | 'ca'>>;
}

export interface WebReply {
  /** After any redirects. */
  url: string;
  status: number;
  headers: Headers;
  /** Throws `TOO_LARGE` once it has inflated past that size. */
  body(maxBytes: number): AsyncGenerator<Buffer, void>;
}

const MAX_MOVES = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

/** The one doorway for GETs. It keeps its connections, and what names resolved to, until it is closed. */
export class WebClient {
  /** By proxy and CA. */
  private readonly dispatchers = new Map<string, Dispatcher>();
  private readonly lookup = pinnedLookup();

  constructor(private readonly context: WebContext) {}

  /** Each address, redirects included, must be allowed, and gets `headers` and nothing more. */
  async get<Result>(
    first: string,
    use: (reply: WebReply) => Promise<Result>,
    headers: Record<string, string> = {},
  ): Promise<Result> {
    const { fetch } = await import('undici');
    const { signal, stallMs, allowedOrigins } = this.context;
    let url = first;
    for (let moves = 0; moves <= MAX_MOVES; moves++) {
      assertAllowedOrigin(url, allowedOrigins);
      const { origin } = new URL(url);
      const fail = (error: unknown): never => {
        signal.throwIfAborted();
        throw explain(error, origin, stallMs);
      };
      const done = new AbortController();
      const reply = await fetch(url, {
        dispatcher: await this.dispatcherFor(url),
        signal: AbortSignal.any([signal, done.signal]),
        headers: { 'user-agent': 'neta-skillhub', ...headers },
        redirect: 'manual',
      }).catch(fail);
      try {
        const location = REDIRECTS.includes(reply.status) && reply.headers.get('location');
        if (!location) {
          const body = (maxBytes: number) => capped(reply.body ?? [], maxBytes, fail);
          return await use({ url, status: reply.status, headers: reply.headers, body });
        }
        url = URL.parse(location, url)?.href ?? location;
      } finally {
        // A body that was left unread would hold its connection.
        done.abort();
      }
    }
    throw new HubError('HOST_FAILED', `${new URL(first).origin} redirects more than ${MAX_MOVES} times.`);
  }

  async close(): Promise<void> {
    await Promise.all([...this.dispatchers.values()].map((dispatcher) => dispatcher.destroy()));
  }

  private async dispatcherFor(url: string): Promise<Dispatcher> {
    const { Agent, ProxyAgent } = await import('undici');
    const { proxy = getProxyForUrl(url), ca } = await this.context.routeTo(url);
    const key = JSON.stringify([proxy, ca]);
    const known = this.dispatchers.get(key);
    if (known) return known;
    if (proxy && !/^https?:/i.test(proxy)) throw socksRefused(url);

    const { stallMs } = this.context;
    const tls = { timeout: stallMs, ...(ca && { ca: [ca, ...rootCertificates] }) };
    const timeouts = { headersTimeout: stallMs, bodyTimeout: stallMs };
    const dispatcher = proxy
      ? new ProxyAgent({ ...timeouts, uri: proxy, requestTls: tls, proxyTls: tls })
      : new Agent({ ...timeouts, autoSelectFamily: true, connect: { ...tls, lookup: this.lookup } });
    this.dispatchers.set(key, dispatcher);
    return dispatcher;
  }
}

const socksRefused = (url: string) =>
  new HubError('GIT_PROXY_FAILED', `The proxy for ${new URL(url).origin} is a SOCKS proxy, which only git can use.`, {
    hint: 'Set an HTTP proxy for this host in Settings, under Git hosts.',
  });

async function* capped(
  chunks: AsyncIterable<Uint8Array> | Uint8Array[],
  maxBytes: number,
  fail: (error: unknown) => never,
): AsyncGenerator<Buffer, void> {
  let size = 0;
  try {
    for await (const chunk of chunks) {
      if ((size += chunk.length) > maxBytes) break;
      yield Buffer.from(chunk);
    }
  } catch (error) {
    fail(error);
  }
  if (size > maxBytes) throw new HubError('TOO_LARGE', `The download is over the limit of ${mebibytes(maxBytes)}.`);
}

/** By its code alone, since a message may repeat the address or the proxy. */
function explain(error: unknown, origin: string, stallMs: number): HubError {
  const { code } = ((error as Error).cause ?? error) as { code?: unknown };
  const cause = typeof code === 'string' ? code : 'the connection failed';
  if (cause.endsWith('_TIMEOUT'))
    return new HubError('HOST_STALLED', `${origin} sent nothing for ${stallMs / 1000} seconds.`, {
      hint: 'Try again later.',
    });
  const needs = /CERT|SIGNATURE/.test(cause) ? 'a CA certificate' : 'a proxy';
  return new HubError('HOST_UNREACHABLE', `${origin} could not be reached: ${cause}.`, {
    hint: `Check the address. If this server needs ${needs} for it, set one in Settings, under Git hosts.`,
  });
}
