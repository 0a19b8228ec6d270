import { getProxyForUrl } from 'proxy-from-env';
import { networkFault } from './network-fault';

/** One model's files, at Hugging Face or the mirror that HF_ENDPOINT names. */
export interface ModelHub {
  host: string;
  /** Nothing if there is no such file, and zero if the hub does not say. */
  sizeOf(file: string): Promise<number | undefined>;
  read(file: string): Promise<AsyncIterable<Uint8Array>>;
}

export async function openModelHub(
  model: string,
  variables: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<ModelHub> {
  const base = (variables.HF_ENDPOINT?.trim() || 'https://huggingface.co').replace(/\/+$/, '');
  if (!/^https?:\/\//.test(base) || !URL.canParse(base))
    throw new Error('HF_ENDPOINT must be a URL that starts with http:// or https://.');
  const { fetch, ProxyAgent } = await import('undici');
  const [{ host }, proxy, token] = [new URL(base), getProxyForUrl(base), variables.HF_TOKEN?.trim()];
  const dispatcher = proxy ? new ProxyAgent(proxy) : undefined;
  // Uncompressed, so that lengths are the files'. A redirect to another origin drops the token.
  const headers = { 'accept-encoding': 'identity', ...(token && { authorization: `Bearer ${token}` }) };

  async function ask(method: 'HEAD' | 'GET', file: string) {
    const url = `${base}/${model}/resolve/main/${file}`;
    const response = await fetch(url, { method, headers, dispatcher, signal }).catch((cause: unknown) => {
      const fix = 'HF_ENDPOINT can name a mirror, and HTTPS_PROXY a proxy.';
      throw new Error(`${host} could not be reached (${networkFault(cause)}). ${fix}`, { cause });
    });
    if (response.ok || (response.status === 404 && method === 'HEAD')) return response;
    // Hugging Face answers alike for a model that is private and for one that does not exist.
    if ([401, 403].includes(response.status))
      throw new Error(`${host} has no public model named ${model}. A private or gated one needs HF_TOKEN.`);
    throw new Error(`${host} answered ${response.status} for ${file} of ${model}.`);
  }

  return {
    host,
    async sizeOf(file) {
      const response = await ask('HEAD', file);
      return response.ok ? Number(response.headers.get('content-length')) : undefined;
    },
    read: async (file) => (await ask('GET', file)).body as AsyncIterable<Uint8Array>,
  };
}
