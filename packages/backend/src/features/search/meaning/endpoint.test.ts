import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { EmbeddingServer, Hub, skillMd } from '@skillhub/testkit';
import { forTest, meaningHub } from '@skillhub/testkit/use-meaning';

const KEY = 'sk-a-test-key';
const endpoint = () => forTest(EmbeddingServer.start());

async function turnedOn() {
  const [server, kit] = await Promise.all([endpoint(), meaningHub()]);
  await kit.hub.admin.call('meaningOn', { url: `${server.url}/embeddings`, model: 'concepts', apiKey: ` ${KEY} ` });
  await kit.until('on');
  return { ...kit, server };
}

it('finds a skill by meaning alone, once a model is on and until it is off', async () => {
  const [server, { hub, best, until, status }] = await Promise.all([endpoint(), meaningHub()]);
  const { socket, heard } = await (await hub.addUser('operator')).socket();
  onTestFinished(() => socket.close());
  expect(await status()).toEqual({ state: 'off', hasKey: false, fromEnvironment: false });
  expect(await best('jalopy')).toBeUndefined();

  await hub.admin.call('meaningOn', { url: server.url, model: 'concepts' });
  expect(await until('on')).toMatchObject({ done: 3, total: 3, url: server.url });
  expect([await best('jalopy'), await best('baguette')]).toEqual(['garage', 'bakery']);
  await expect.poll(() => heard('meaning_changed').at(-1)).toMatchObject({ state: 'on', done: 3 });

  await hub.admin.call('meaningOff');
  server.takeTexts();
  expect(await best('jalopy')).toBeUndefined();
  expect(server.calls).toEqual([]);
  const { list } = await hub.admin.call('auditPage', { keyWord: 'embeddings' });
  expect(list.map(({ actor, action, subject }) => `${actor} ${action} ${subject}`)).toEqual([
    'admin embeddings.off concepts',
    'admin embeddings.on concepts',
  ]);
});

it('embeds nothing again after a restart or a switch, one skill after an edit, and all for another model', async () => {
  const { hub, server, until, best } = await turnedOn();
  const embedded = async () => {
    await until('on');
    const texts = server.takeTexts().join();
    return ['accounts', 'bakery', 'garage'].filter((name) => texts.includes(name));
  };
  expect(await embedded()).toHaveLength(3);

  await hub.restart();
  for (const status of [0, 1]) await hub.admin.call('skillSetStatus', { name: 'garage', status });
  expect(await embedded()).toEqual([]);
  expect(await best('jalopy')).toBe('garage');
  expect(server.calls.at(-1).key).toBe(KEY);

  await hub.admin.call('skillEdit', { name: 'bakery', content: skillMd('bakery', { description: 'Tend a garden.' }) });
  expect(await embedded()).toEqual(['bakery']);
  expect(await best('orchard')).toBe('bakery');

  await hub.admin.call('meaningOn', { url: server.url, model: 'another' });
  expect(await embedded()).toHaveLength(3);
});

it.each([
  ['fails', { status: 500 }, 'answered 500'],
  ['hangs', 'hang', 'did not answer in time'],
])('searches by words while the model %s, says so, and recovers', async (_, answer, fault) => {
  const { hub, server, until, best, indexing } = await turnedOn();
  server.intercept = () => answer;
  await expect
    .poll(async () => (await best('bread oven'), (await hub.admin.call('meaningStatus')).state), { timeout: 40_000 })
    .toBe('failed');
  expect(await best('engine')).toBe('garage');
  expect((await until('failed')).fault).toContain(fault);
  expect(await indexing()).toBe(false);

  server.intercept = undefined;
  await hub.admin.call('meaningRetry');
  await until('on');
  expect(await best('jalopy')).toBe('garage');
});

it('is indexing until the vectors are whole, and recovers from a failed start by itself', async () => {
  const server = await endpoint();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  server.intercept = () => held;
  const { until, status, best, indexing } = await meaningHub(server.env);
  await expect.poll(status).toMatchObject({ state: 'indexing', done: 0, total: 3, fromEnvironment: true });
  expect([await indexing(), await best('engine')]).toEqual([true, 'garage']);

  release({ status: 503 });
  await until('failed');
  server.intercept = undefined;
  await until('on', 45_000);
  expect(await best('jalopy')).toBe('garage');
});

it('keeps neither a request nor the key in its folder, log or replies, even when the endpoint quotes them', async () => {
  const { hub, server, until, best } = await turnedOn();
  await best('jalopy zyzzyva');
  server.intercept = (call) => ({ status: 401, body: { error: { message: JSON.stringify(call) } } });
  await best('zyzzyva again');
  const replies = [await until('failed'), await hub.admin.call('auditPage')];
  await expect.poll(() => hub.output).toContain('answered 401');
  await hub.stop('SIGTERM');

  const files = readdirSync(hub.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const kept = files.map(({ parentPath, name }) => name + readFileSync(join(parentPath, name), 'latin1')).join();
  expect(kept).toContain('garage');
  expect(new RegExp(`zyzzyva|${KEY}`).exec(kept + hub.output + JSON.stringify(replies))?.[0]).toBeUndefined();
});

it('sends the stored key to no other host, and stays as it was when a new endpoint does not work', async () => {
  const [{ hub, server, status }, other] = await Promise.all([turnedOn(), endpoint()]);
  const form = { url: other.url, model: 'concepts' };
  expect(await hub.admin.fail('meaningOn', form)).toMatchObject({ error: 'KEY_REQUIRED' });
  other.intercept = () => ({ status: 401 });
  expect((await hub.admin.fail('meaningOn', { ...form, apiKey: '' })).message).toContain('Check the API key');
  expect(other.calls).toMatchObject([{ key: undefined }]);
  expect(await status()).toMatchObject({ state: 'on', url: server.url, hasKey: true });
});

it("says so when the server's secret no longer opens the key", async () => {
  const { hub, until, best } = await turnedOn();
  hub.env.SKILLHUB_SECRET = 'another secret';
  await hub.restart();
  await hub.admin.call('skillCreate', { name: 'notes', content: skillMd('notes') });
  expect((await until('failed')).fault).toContain('cannot be decrypted');
  expect(await best('engine')).toBe('garage');
});

it('follows a command while it runs, and lets the variables win over both', async () => {
  const [server, { hub, until, best }] = await Promise.all([endpoint(), meaningHub()]);
  const on = await hub.run(['embeddings', 'on', 'by-command', '--url', server.url]);
  expect(on).toMatchObject({ code: 0, stdout: expect.stringContaining('are sent to 127.0.0.1') });
  await until('on');
  expect(await best('jalopy')).toBe('garage');
  await hub.run(['embeddings', 'off']);
  await until('off');

  await hub.admin.call('meaningOn', { url: server.url, model: 'stored', apiKey: KEY });
  Object.assign(hub.env, server.env);
  await hub.restart();
  expect(await until('on')).toMatchObject({ model: 'concepts', fromEnvironment: true, hasKey: false });
  expect((await hub.admin.fail('meaningOff')).message).toContain('SKILLHUB_EMBEDDING_MODEL');
  expect(await hub.run(['embeddings', 'off'])).toMatchObject({ code: 1 });
});

it('does not start with an endpoint that has no model, or has a key in its URL', async () => {
  const { env } = await endpoint();
  const start = (more) => new Hub({ env: { ...env, ...more } }).start();
  await expect(start({ SKILLHUB_EMBEDDING_MODEL: '' })).rejects.toThrow('SKILLHUB_EMBEDDING_MODEL must be set');
  const withKey = env.SKILLHUB_EMBEDDING_URL.replace('//', '//user:word@');
  await expect(start({ SKILLHUB_EMBEDDING_URL: withKey })).rejects.toThrow('free of credentials');
});
