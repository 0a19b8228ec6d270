import fc from 'fast-check';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { conceptVector, EmbeddingServer } from '@skillhub/testkit';
import { EndpointEmbedder } from './endpoint-embedder';
import { readVectors } from './read-vectors';

const server = await EmbeddingServer.start();
const KEY = 'sk-a-test-key';
const make = (more = {}) => new EndpointEmbedder({ url: server.url, model: 'concepts', key: () => KEY, ...more });
const embed = (texts, role = 'passage', embedder = make()) => embedder.embed(texts, role, new AbortController().signal);
const vectorsOf = (texts) => texts.map((text) => Float32Array.from(conceptVector(text)));
const words = (count) => Array.from({ length: count }, (_, at) => `car ${'x'.repeat(at + 1)}`);

beforeEach(() => {
  server.intercept = undefined;
  server.takeTexts();
});
afterAll(() => server.stop());

it("gives vectors in the texts' order, and learns whatever batch limit the server has", async () => {
  const check = async (limit, count) => {
    server.intercept = ({ input }) => (input.length > limit ? { status: 400 } : undefined);
    const [embedder, texts] = [make(), words(count)];
    expect(await embed(texts, 'passage', embedder)).toEqual(vectorsOf(texts));
    server.takeTexts();
    await embed(texts, 'passage', embedder);
    expect(server.takeTexts()).toEqual(texts);
  };
  const sizes = [fc.integer({ min: 1, max: 12 }), fc.integer({ min: 0, max: 35 })];
  await fc.assert(fc.asyncProperty(...sizes, check), { seed: 6, numRuns: 20 });
});

it.each([413, 500])('shortens only the text that is refused with %i, and keeps its batches', async (status) => {
  server.intercept = ({ input }) =>
    input.some((text) => text.length > 300) ? { status, body: 'input is too large to process' } : undefined;
  const [embedder, texts] = [make(), ['loaf', 'bread '.padEnd(990, '. ') + 'car', 'sedan']];
  expect(await embed(texts, 'passage', embedder)).toEqual(vectorsOf(['loaf', 'bread', 'sedan']));
  server.takeTexts();
  await embed(words(10), 'passage', embedder);
  expect(server.calls).toHaveLength(1);
});

it('waits out a rate limit for passages, but not for a query', async () => {
  server.intercept = () => (server.calls.length < 4 ? { status: 429, headers: { 'retry-after': '0.01' } } : undefined);
  await expect(embed(['car'], 'query')).rejects.toThrow('rate limit');
  expect(server.calls).toHaveLength(1);
  expect(await embed(['car'])).toEqual(vectorsOf(['car']));
});

it.each([
  ['<html>Log in</html>', 'not a list'],
  ['{"data":[{"embedding":[NaN]},{"embedding":[1]}]}', 'not a list'],
  [{ data: [{ embedding: [1] }] }, '1 vectors for 2 texts'],
  [{ data: [{ embedding: [1] }, { embedding: [null] }] }, 'not a number'],
  [{ data: [{ embedding: [1] }, { embedding: [1e99] }] }, 'not a number'],
  [{ data: [{ embedding: [1] }, { embedding: [] }] }, 'empty'],
  [{ data: [{ embedding: [1] }, null] }, 'has no vector'],
  [{ data: [1, 1].map((index) => ({ index, embedding: [1] })) }, 'has no vector'],
  [{ data: [{ embedding: [1] }, { embedding: [1, 2] }] }, 'different lengths'],
])('refuses the reply %j', async (body, why) => {
  server.intercept = () => ({ body });
  await expect(embed(['a', 'b'])).rejects.toThrow(why);
});

it('refuses vectors of another length than it had before', async () => {
  const embedder = make();
  await embed(['a'], 'passage', embedder);
  server.intercept = () => ({ body: { data: [{ embedding: [1, 2] }] } });
  await expect(embed(['a'], 'query', embedder)).rejects.toThrow('different lengths');
});

it('reads vectors in whatever order they are numbered, or in theirs if they are not', () => {
  const check = (order) => {
    const read = (indexOf) => {
      const data = order.map((at) => ({ index: indexOf(at), embedding: [at] }));
      return readVectors(JSON.stringify({ data }), order.length).map(([at]) => at);
    };
    expect(read((at) => at)).toEqual([0, 1, 2, 3, 4]);
    expect(read((at) => at || undefined)).toEqual([0, 1, 2, 3, 4]);
    expect([read(() => undefined), read(() => 0)]).toEqual([order, order]);
  };
  fc.assert(fc.property(fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }), check), { seed: 6 });
});

it.each([302, 400, 401, 500])('quotes neither key nor text from a %i, and asks nowhere else', async (status) => {
  server.intercept = (call) => ({ status, body: { error: call }, headers: { location: `${server.url}/embeddings` } });
  const { message } = await embed(['my private request']).catch((error) => error);
  expect(message).toContain(`answered ${status}`);
  expect(message).not.toMatch(/private|sk-/);
  expect(server.calls).toMatchObject([{ key: KEY }]);
});

it('does not quote a key that no header can hold', async () => {
  const error = await embed(['a'], 'query', make({ key: () => 'sk-one\ntwo' })).catch((thrown) => thrown);
  expect(error.message).toMatch(/^The endpoint at \S+ could not be reached \([\w ]+\)\.$/);
});

it('gives up on a server that hangs when told to', async () => {
  const stop = new AbortController();
  server.intercept = () => (stop.abort(), 'hang');
  await expect(make().embed(['a'], 'query', stop.signal)).rejects.toThrow('did not answer in time');
});

it("sends e5's prefixes, and no half of a character", async () => {
  const embedder = make({ model: 'intfloat/multilingual-e5-large' });
  await embed(['a😀'.slice(0, 2)], 'query', embedder);
  await embed(['b'], 'passage', embedder);
  expect(server.takeTexts()).toEqual(['query: a\ufffd', 'passage: b']);
});
