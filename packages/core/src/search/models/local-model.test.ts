import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { ModelHubServer, ProxyServer, scratchFolder, writeFiles } from '@skillhub/testkit';
import { downloadModel } from './download-model';
import { LocalEmbedder } from './local-embedder';
import { readPlan } from './model-files';
import { pool } from './pool';
import { readModelName } from './read-model-name';

const hub = await ModelHubServer.start();
const LEAST = { 'tokenizer.json': '{}', 'onnx/model.onnx': 'full weights' };
const variables = { HF_ENDPOINT: `${hub.url}/` };
const { signal } = new AbortController();

function download(files, parent = scratchFolder(), onProgress = () => {}) {
  hub.models['acme/model'] = files;
  return downloadModel('acme/model', parent, { variables, signal, onProgress });
}

function folderOf(files) {
  const folder = scratchFolder();
  writeFiles(folder, { ...LEAST, ...files });
  return folder;
}

afterEach(() => {
  hub.trouble = undefined;
  hub.requests.length = 0;
  vi.useRealTimers();
  vi.unstubAllEnvs();
});
afterAll(() => hub.stop());

it('downloads only the 8-bit weights and what describes them, counts the bytes, and never asks again', async () => {
  const files = { ...LEAST, 'onnx/model_quint8_avx2.onnx': '8 bits', '1_Pooling/config.json': '{}', 'README.md': '#' };
  const [parent, onProgress] = [scratchFolder(), vi.fn()];
  const folder = await download(files, parent, onProgress);
  const kept = readdirSync(folder, { recursive: true }).filter((path) => path.includes('.'));
  expect(kept.sort()).toEqual(['1_Pooling/config.json', 'onnx/model_quint8_avx2.onnx', 'tokenizer.json']);
  expect(onProgress).toHaveBeenLastCalledWith(10, 10);

  hub.requests.length = 0;
  expect(await download(files, parent)).toBe(folder);
  expect(hub.requests).toEqual([]);
});

it('downloads through the proxy that the environment names', async () => {
  const proxy = await ProxyServer.start('user:word');
  onTestFinished(() => proxy.stop());
  vi.stubEnv('http_proxy', proxy.url.replace('//', '//user:word@'));
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  await download(LEAST);
  expect(proxy.passed).toBeGreaterThan(0);
});

it.each([
  [{ 'config.json': '{}', 'model.safetensors': 'x' }, 'acme/model has no ONNX file'],
  [{ 'config.json': '{}', 'model.onnx': 'x' }, 'has no tokenizer.json'],
  [undefined, 'has no public model named acme/model'],
])('says what %j lacks, before it downloads anything', async (files, why) => {
  await expect(download(files)).rejects.toThrow(why);
  expect(hub.requests.filter((request) => request.startsWith('GET'))).toEqual([]);
});

it('keeps nothing of a download that breaks off', async () => {
  const parent = scratchFolder();
  hub.trouble = 'cut';
  await expect(download(LEAST, parent)).rejects.toThrow('broke off');
  expect(readdirSync(parent)).toEqual([]);
});

it('does not keep a page that a proxy gave in place of the files', async () => {
  const parent = scratchFolder();
  await expect(download({ ...LEAST, 'config.json': '<html>' }, parent)).rejects.toThrow('cannot be read as JSON');
  expect(readdirSync(parent)).toEqual([]);
});

it('lets two downloads of one model run at once', async () => {
  const parent = scratchFolder();
  await Promise.all([download(LEAST, parent), download(LEAST, parent)]);
  expect(readdirSync(parent)).toEqual(['acme--model']);
});

it('waits longer after each failure, however often it is asked meanwhile', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const onChange = vi.fn();
  const embedder = new LocalEmbedder(join(scratchFolder(), 'missing'), { cache: scratchFolder(), variables, onChange });
  const triesAfter = async (minutes) => {
    for (let step = 0; step < minutes * 4; step++) {
      await expect(embedder.embed(['a'], 'query', signal)).rejects.toThrow('has no folder');
      await vi.advanceTimersByTimeAsync(15_000);
    }
    return onChange.mock.calls.length;
  };
  expect([await triesAfter(0.75), await triesAfter(5), await triesAfter(30)]).toEqual([1, 2, 3]);
  await embedder.close();
  expect(await triesAfter(2)).toBe(3);
});

it("reads pooling, prompts and the token limit from the model's files", () => {
  const described = folderOf({
    '1_Pooling/config.json': '\ufeff{"pooling_mode_cls_token": true}',
    'config_sentence_transformers.json': '{"prompts": {"query": "Find: ", "document": "Text: "}}',
    'sentence_bert_config.json': '{"max_seq_length": 256}',
  });
  expect(readPlan(described, 'acme/model')).toMatchObject({
    pooling: 'cls',
    prompts: { query: 'Find: ', passage: 'Text: ' },
    tokens: 256,
  });
  expect(readPlan(folderOf({ 'tokenizer_config.json': '{"model_max_length": 1e30}' }), 'a/e5-small-v2')).toMatchObject({
    pooling: 'mean',
    prompts: { query: 'query: ', passage: 'passage: ' },
    tokens: 512,
  });
});

it('pools by the mean, the first token or the last', () => {
  const pooled = ['mean', 'cls', 'lasttoken'].map((how) => pool(Float32Array.of(1, 2, 3, 6), 2, how).join());
  expect(pooled).toEqual(['2,4', '1,2', '3,6']);
});

it('takes a model as people paste it, and says what else a name needs', () => {
  for (const typed of [
    ' acme/model ',
    'acme/model/',
    'https://huggingface.co/acme/model/tree/main',
    'hf.co/acme/model',
  ])
    expect(readModelName(typed)).toBe('acme/model');
  const folder = scratchFolder();
  expect(readModelName(`${folder}/`)).toBe(folder);
  for (const typed of ['text-embedding-3-small', 'acme/../../model', 'a/b?c'])
    expect(() => readModelName(typed)).toThrow('neither');
});
