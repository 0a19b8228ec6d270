import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { EMBEDDING_MODELS } from '@skillhub/contract';
import {
  canRunPublicModel,
  hasProgram,
  ModelHubServer,
  OWN_REGISTRIES,
  RegistryServer,
  scratchFolder,
  writeFiles,
} from '@skillhub/testkit';
import { forTest, meaningHub } from '@skillhub/testkit/use-meaning';

const FILES = { 'tokenizer.json': '{}', 'onnx/model.onnx': 'x'.repeat(1000) };
const { model } = EMBEDDING_MODELS.smallest;

/** Of the live processes, those that run a model. */
const workers = () =>
  execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.endsWith('model-worker.js'))
    .map((line) => line.trim().split(/\s+/, 2).map(Number));
const workerOf = (hub) => workers().find(([, parent]) => parent === hub.pid)?.[0];
const gone = (worker) => expect.poll(() => workers().map(([pid]) => pid)).not.toContain(worker);

it('fetches nothing until a model is on, shows its download, and leaves nothing of one that is turned off', async () => {
  const models = await forTest(ModelHubServer.start());
  Object.assign(models, { trouble: 'stall' }).models['acme/model'] = FILES;
  const { hub, status, best, indexing } = await meaningHub({ HF_ENDPOINT: models.url });
  expect(models.requests).toEqual([]);

  await hub.admin.call('meaningOn', { model: 'https://huggingface.co/acme/model' });
  await expect.poll(status).toMatchObject({ state: 'downloading', model: 'acme/model', done: 502, total: 1002 });
  expect([await indexing(), await best('engine')]).toEqual([true, 'garage']);
  await hub.admin.call('meaningOff');
  expect(readdirSync(join(hub.home, 'cache', 'models'))).toEqual([]);
  expect(existsSync(join(hub.home, 'cache', 'runtime'))).toBe(false);
});

it('says that a model has no ONNX file, and looks again when asked to', async () => {
  const models = await forTest(ModelHubServer.start());
  models.models['acme/model'] = { 'config.json': '{}' };
  const env = { HF_ENDPOINT: models.url, SKILLHUB_EMBEDDING_MODEL: 'acme/model' };
  const { hub, until, best, indexing } = await meaningHub(env);
  expect((await until('failed')).fault).toContain('has no ONNX file');
  expect(await best('engine')).toBe('garage');
  await expect.poll(indexing).toBe(false);

  Object.assign(models, { trouble: 'cut' }).models['acme/model'] = FILES;
  await hub.admin.call('meaningRetry');
  expect((await until('failed')).fault).toContain('broke off');
});

it.runIf(hasProgram('npm'))('stores nothing when the command cannot install the runtime', async () => {
  const [registry, folder] = [await forTest(RegistryServer.start()), scratchFolder()];
  writeFiles(folder, FILES);
  const { hub, status } = await meaningHub(registry.env);
  const run = await hub.run(['embeddings', 'on', folder]);
  expect(run).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('could not be installed: npm failed with E404'),
  });
  expect(readdirSync(join(hub.home, 'cache', 'runtime'))).toEqual([]);
  await hub.restart();
  expect((await status()).state).toBe('off');
});

describe.runIf(hasProgram('ps') && (await canRunPublicModel(model)))('a real model', { timeout: 600_000 }, () => {
  it('needs only its variable, survives a crash, starts offline, and goes when it is turned off', async () => {
    const { hub, until, status, best, indexing } = await meaningHub({
      ...OWN_REGISTRIES,
      SKILLHUB_EMBEDDING_MODEL: model,
    });
    const findsByMeaning = async () =>
      expect([await best('automobile mechanic'), await best('baguette')]).toEqual(['garage', 'bakery']);
    await expect.poll(indexing, { timeout: 500_000 }).toBe(false);
    expect(await status()).toMatchObject({ state: 'on', done: 3 });
    await findsByMeaning();
    expect(await best('engine '.repeat(280))).toBe('garage');

    const crashed = workerOf(hub);
    process.kill(crashed, 'SIGKILL');
    expect(await best('engine')).toBe('garage');
    await expect.poll(() => workerOf(hub) ?? crashed).not.toBe(crashed);
    await until('on');
    await findsByMeaning();

    const [models, registry] = [await forTest(ModelHubServer.start()), await forTest(RegistryServer.start())];
    const orphan = workerOf(hub);
    Object.assign(hub.env, registry.env, { HF_ENDPOINT: models.url });
    await hub.restart();
    await gone(orphan);
    await expect.poll(indexing).toBe(false);
    await findsByMeaning();

    hub.env.SKILLHUB_EMBEDDING_MODEL = '';
    await hub.restart();
    const broken = scratchFolder();
    writeFiles(broken, FILES);
    await hub.admin.call('meaningOn', { model: broken });
    expect((await until('failed')).fault).toContain('could not be loaded');
    await hub.admin.call('meaningOn', { model: join(hub.home, 'cache', 'models', model.replace('/', '--')) });
    await until('on');
    await findsByMeaning();
    const last = workerOf(hub);
    expect(last).toBeDefined();
    await hub.admin.call('meaningOff');
    await gone(last);
    expect([models.requests, registry.requests]).toEqual([[], []]);
  });
});
