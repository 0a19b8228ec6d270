import { STATUS_CODES } from 'node:http';
import { DefenseInDepthBox, type SecureFetch } from 'just-bash';
import type { Dispatcher } from 'undici';

type Reply = Awaited<ReturnType<SecureFetch>>;

const MAX_REDIRECTS = 50;

/** What curl sends its requests with. Each goes through the proxy, which alone decides what may be reached. */
export function proxyFetch(socket: string | undefined, ended: AbortSignal): SecureFetch {
  return (url, options = {}) =>
    DefenseInDepthBox.runTrustedAsync(async () => {
      if (!socket) throw new Error('Network access denied');
      const { ProxyAgent, request } = await import('undici');
      const dispatcher = new ProxyAgent({ uri: 'http://proxy', proxyTls: { socketPath: socket } });
      const deadline = options.timeoutMs ? AbortSignal.timeout(Math.ceil(options.timeoutMs)) : undefined;
      const signal = AbortSignal.any([ended, options.signal, deadline].filter((one) => one !== undefined));
      const headers: Record<string, string> = {
        'user-agent': 'curl',
        accept: '*/*',
        ...Object.fromEntries(new Headers(options.headers)),
      };
      let { method = 'GET', body } = options;
      const redirectChain: NonNullable<Reply['redirectChain']> = [];
      try {
        for (let target = new URL(url); ;) {
          const reply = await request(target, {
            dispatcher,
            method: method as Dispatcher.HttpMethod,
            headers,
            body,
            signal,
          });
          const head = headOf(reply);
          const bytes = new Uint8Array(await reply.body.arrayBuffer());
          const location = options.followRedirects && head.status >= 300 && head.status < 400 && head.headers.location;
          if (!location) return { ...head, body: bytes, url: target.href, redirectChain };
          if (redirectChain.push(head) > (options.maxRedirects ?? MAX_REDIRECTS)) throw new Error('Too many redirects');
          const next = new URL(location, target);
          if (next.origin !== target.origin)
            for (const name of ['authorization', 'cookie', 'host']) delete headers[name];
          if (head.status <= 303 && method !== 'HEAD') [method, body] = ['GET', undefined];
          target = next;
        }
      } catch (error) {
        // curl takes its exit code from the words.
        if (deadline?.aborted) throw new Error('The request was aborted at its time limit', { cause: error });
        throw new Error((error as Error).message.replace(/^Proxy response \(403\).*/, 'Network access denied'), {
          cause: error,
        });
      } finally {
        await dispatcher.destroy();
      }
    });
}

const headOf = ({ statusCode, headers }: Dispatcher.ResponseData) => ({
  status: statusCode,
  statusText: STATUS_CODES[statusCode] ?? '',
  headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, [value].flat().join(', ')])),
});
