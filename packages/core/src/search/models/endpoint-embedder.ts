import { setTimeout as sleep } from 'node:timers/promises';
import type { Embedder } from '../meaning/embedder';
import { knownPrompts, type TextRole } from './known-prompts';
import { networkFault } from './network-fault';
import { readVectors } from './read-vectors';

export interface EmbeddingEndpoint {
  url: string;
  model: string;
  /** Called for each request. It may throw, with a message that can be shown. */
  key(): string;
}

const REPLY_MS = 60_000;
const WAITS_SECONDS = [1, 4, 15];
const SHORTEST_CHARS = 100;

const HINTS: Record<number, string> = {
  400: 'Check that the model is one for embeddings.',
  401: 'Check the API key.',
  402: "Check the account's balance.",
  403: 'Check that the API key may use this model.',
  404: 'Check the model name, and the base URL, which usually ends in /v1.',
  429: 'Its rate limit or quota was reached.',
};

/** A refusal that fewer or shorter texts may get past. */
class TooMuch extends Error {}

/** An OpenAI-compatible endpoint. Its own words are never passed on, since they can quote the key or the texts. */
export class EndpointEmbedder implements Embedder {
  readonly id: string;
  /** DashScope's limit. It falls if the server takes fewer. */
  private batch = 10;
  private shortened = 0;
  private dimensions: number | undefined;

  constructor(private readonly endpoint: EmbeddingEndpoint) {
    this.id = `${endpoint.url} ${endpoint.model}`;
  }

  async embed(texts: readonly string[], role: TextRole, signal: AbortSignal): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    while (vectors.length < texts.length)
      vectors.push(...(await this.fit(texts.slice(vectors.length, vectors.length + this.batch), role, signal)));
    return vectors;
  }

  /** Servers do not publish their limits, so a refused batch is halved, and so is a refused text. */
  private async fit(texts: readonly string[], role: TextRole, signal: AbortSignal): Promise<Float32Array[]> {
    try {
      return await this.request(texts, role, signal);
    } catch (error) {
      const [first = ''] = texts;
      if (!(error instanceof TooMuch) || (texts.length === 1 && first.length <= SHORTEST_CHARS)) throw error;
      if (texts.length === 1) {
        this.shortened++;
        return this.fit([first.slice(0, first.length / 2)], role, signal);
      }
      const [half, before] = [Math.ceil(texts.length / 2), this.shortened];
      const head = await this.fit(texts.slice(0, half), role, signal);
      const tail = await this.fit(texts.slice(half), role, signal);
      if (this.shortened === before) this.batch = Math.min(this.batch, half);
      return [...head, ...tail];
    }
  }

  private async request(texts: readonly string[], role: TextRole, signal: AbortSignal): Promise<Float32Array[]> {
    const { model } = this.endpoint;
    // Through UTF-8, which mends a character that was cut in half.
    const input = texts.map((text) => Buffer.from(knownPrompts(model)[role] + text).toString());
    const body = JSON.stringify({ model, input, encoding_format: 'float' });
    let reply = await this.post(body, signal);
    // Someone is waiting for a query, and is better served by words alone.
    for (const seconds of role === 'passage' ? WAITS_SECONDS : []) {
      if (reply.status !== 429) break;
      await sleep(Math.min(REPLY_MS, (reply.retrySeconds || seconds) * 1000), undefined, { signal });
      reply = await this.post(body, signal);
    }

    const { status, text } = reply;
    if (status !== 200) {
      const hint = status < 400 ? 'Give the address that it redirects to.' : HINTS[status];
      // llama.cpp and older Ollama answer 500 to a long text.
      const tooMuch = [400, 413, 422].includes(status) || (status === 500 && /too (large|long)|exceeds/i.test(text));
      throw new (tooMuch ? TooMuch : Error)(this.says(`answered ${status}. ${hint ?? ''}`));
    }
    const vectors = readVectors(text, texts.length);
    if (typeof vectors === 'string') throw new Error(this.says(`gave a reply that cannot be used: ${vectors}.`));
    const dimensions = this.dimensions ?? vectors[0]?.length;
    if (vectors.some(({ length }) => length !== dimensions))
      throw new Error(this.says('gave vectors of different lengths.'));
    this.dimensions = dimensions;
    return vectors;
  }

  private async post(body: string, signal: AbortSignal) {
    const key = this.endpoint.key();
    const [patience, late] = [new AbortController(), 'did not answer in time.'];
    const timer = setTimeout(() => patience.abort(), REPLY_MS);
    try {
      const response = await fetch(`${this.endpoint.url}/embeddings`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
        body,
        redirect: 'manual',
        signal: AbortSignal.any([signal, patience.signal]),
      });
      const retrySeconds = Number(response.headers.get('retry-after'));
      return { status: response.status, retrySeconds, text: await response.text() };
    } catch (error) {
      const what = signal.aborted || patience.signal.aborted ? late : `could not be reached (${networkFault(error)}).`;
      // eslint-disable-next-line preserve-caught-error -- The cause can quote the key.
      throw new Error(this.says(what));
    } finally {
      clearTimeout(timer);
    }
  }

  private says(what: string): string {
    return `The endpoint at ${new URL(this.endpoint.url).host} ${what}`.trim();
  }
}
