import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';

export interface EmbeddingCall {
  model: string;
  input: string[];
  key: string | undefined;
}

type Answer = { status?: number; headers?: Record<string, string>; body?: unknown } | 'hang' | undefined;

/** Words that mean the same to this model. */
const CONCEPTS = [
  'car automobile sedan jalopy',
  'repair mend overhaul tinker',
  'bread loaf sourdough baguette',
  'garden orchard allotment',
  'invoice receipt bill',
].map((words) => words.split(' '));
const OTHER_WORDS = 64;

/** A number for each concept, and smaller ones that other words share by their hash. */
export function conceptVector(text: string): number[] {
  const vector = Array<number>(CONCEPTS.length + OTHER_WORDS + 1).fill(0);
  for (const word of text.toLowerCase().match(/\p{L}+/gu) ?? []) {
    const concept = CONCEPTS.findIndex((words) => words.includes(word));
    vector[concept >= 0 ? concept : CONCEPTS.length + (crc32(word) % OTHER_WORDS)] = concept >= 0 ? 10 : 1;
  }
  return vector.with(-1, 0.1);
}

/** An OpenAI-compatible embeddings endpoint on loopback. It lists vectors last first, as the format allows. */
export class EmbeddingServer {
  /** Ends in `/v1`. */
  url = '';
  readonly calls: EmbeddingCall[] = [];
  /** Gives an answer in place of the usual one, or nothing. */
  intercept: ((call: EmbeddingCall) => Answer | Promise<Answer>) | undefined;
  private readonly server = createServer(async (request, response) => {
    if (request.url !== '/v1/embeddings') return void response.writeHead(404).end();
    const { model, input } = (await json(request)) as EmbeddingCall;
    await this.answer({ model, input, key: request.headers.authorization?.replace('Bearer ', '') }, response);
  });

  static async start(): Promise<EmbeddingServer> {
    const made = new EmbeddingServer();
    await once(made.server.listen(0, '127.0.0.1'), 'listening');
    made.url = `http://127.0.0.1:${(made.server.address() as AddressInfo).port}/v1`;
    return made;
  }

  /** For a hub that is to use it. */
  get env(): Record<string, string> {
    return { SKILLHUB_EMBEDDING_URL: this.url, SKILLHUB_EMBEDDING_MODEL: 'concepts' };
  }

  /** The texts that it was sent since this was last called. */
  takeTexts(): string[] {
    return this.calls.splice(0).flatMap(({ input }) => input);
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private async answer(call: EmbeddingCall, response: ServerResponse): Promise<void> {
    this.calls.push(call);
    const answer = await this.intercept?.(call);
    if (answer === 'hang') return;
    const data = call.input.map((text, index) => ({ object: 'embedding', index, embedding: conceptVector(text) }));
    const { status = 200, headers, body = { object: 'list', model: call.model, data: data.reverse() } } = answer ?? {};
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  }
}
