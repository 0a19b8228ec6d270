import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub({ SKILLHUB_MODEL_URL: '', ANTHROPIC_API_KEY: 'the-operators-own-key' });
const KEY = 'sk-test-0123456789';
const form = (more) => ({ name: 'Test', kind: 'openai', baseUrl: kit.model.url, model: 'scripted', ...more });

/** A provider that records what it is sent, and answers as told. */
async function listener(answer) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request);
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { seen, baseUrl: `http://127.0.0.1:${server.address().port}/v1` };
}
const refuses = (request, response) =>
  response
    .writeHead(401, { 'content-type': 'application/json' })
    .end(JSON.stringify({ error: { message: `Bad key ${request.headers.authorization}` } }));

describe('providers', () => {
  it('with none, chat says how to set one up and stores nothing', async () => {
    const { id } = await kit.agent();
    expect(await kit.hub.admin.fail('chatSend', { agentId: id, message: 'hi' })).toMatchObject({
      error: 'NO_MODEL',
      hint: expect.stringContaining('Settings'),
    });
    expect([await kit.hub.admin.call('chatList'), await kit.hub.admin.call('chatAgents')]).toMatchObject([
      [],
      [{ model: null }],
    ]);
  });

  it.each(['openai', 'anthropic'])('tests %s before saving, given the whole endpoint as its URL', async (kind) => {
    const baseUrl = `${kit.model.url}/${kind === 'openai' ? 'chat/completions' : 'messages'}`;
    expect((await kit.hub.admin.call('providerTest', form({ kind, baseUrl }))).text).toMatch(/^You said/);
  });

  it('sends a key to its provider, and never back, to another host or into a file', async () => {
    const { seen, baseUrl } = await listener(refuses);
    const { id } = await kit.hub.admin.call('providerSave', form({ baseUrl, apiKey: ` ${KEY}\n` }));
    await kit.hub.admin.call('providerSave', form({ id, baseUrl, name: 'Renamed' }));
    await kit.hub.restart();
    const failure = await kit.hub.admin.fail('providerTest', form({ id, baseUrl }));
    expect(seen[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(failure).toMatchObject({
      message: expect.stringMatching(/401: Bad key Bearer \[key\]/),
      hint: expect.stringContaining('API key'),
    });

    const list = await kit.hub.admin.call('providerList');
    expect(list).toMatchObject([{ name: 'Renamed', hasKey: true, isDefault: true }]);
    const files = readdirSync(kit.hub.home, { withFileTypes: true }).filter((entry) => entry.isFile());
    expect(
      [
        JSON.stringify(list),
        kit.hub.output,
        ...files.map(({ name }) => readFileSync(join(kit.hub.home, name), 'latin1')),
      ].some((text) => text.includes(KEY)),
    ).toBe(false);
    expect((await kit.hub.admin.fail('providerTest', form({ id }))).error).toBe('KEY_REQUIRED');

    kit.hub.env.SKILLHUB_SECRET = 'another secret';
    await kit.hub.restart();
    expect((await kit.hub.admin.fail('providerTest', form({ id, baseUrl }))).error).toBe('KEY_UNREADABLE');
    await kit.hub.admin.call('providerDelete', { id });
  });

  it("follows no redirect, and borrows no key from the server's environment", async () => {
    const target = await listener(refuses);
    const { seen, baseUrl } = await listener((_, response) =>
      response.writeHead(307, { location: `${target.baseUrl}/messages` }).end(),
    );
    expect((await kit.hub.admin.fail('providerTest', form({ kind: 'anthropic', baseUrl }))).error).toBe(
      'PROVIDER_FAILED',
    );
    expect([seen[0].headers['x-api-key'] ?? '', target.seen]).toEqual(['', []]);
  });

  const events = (...deltas) =>
    deltas
      .map(([delta, finish_reason]) => `data: ${JSON.stringify({ choices: [{ delta, finish_reason }] })}\n\n`)
      .join('');

  it.each([
    [200, 'text/html', '<html></html>', /web page/],
    [200, 'application/json', '{"error":{"message":"insufficient balance"}}', /insufficient balance/],
    [400, 'application/json', '{"message":"needs --enable-auto-tool-choice"}', /400.*auto-tool-choice/],
    [200, 'text/event-stream', events([{ content: 'Half' }], [{}, 'content_filter']), /content filter/],
    [200, 'text/event-stream', events([{ reasoning_content: 'Hm' }], [{}, 'length']), /output limit/],
  ])('names the cause when it answers %i with %s (%#)', async (status, type, body, cause) => {
    const { baseUrl } = await listener((_, response) => response.writeHead(status, { 'content-type': type }).end(body));
    expect(await kit.hub.admin.fail('providerTest', form({ baseUrl }))).toMatchObject({
      error: 'PROVIDER_FAILED',
      message: expect.stringMatching(cause),
    });
  });

  it("gives a thinking model back its reasoning and its call's signature", async () => {
    const extra_content = { google: { thought_signature: 'signed' } };
    const call = { index: 0, id: 'c1', function: { name: 'read_skill', arguments: '{"name":"a"}' }, extra_content };
    const replies = [
      events([{ reasoning_content: 'Hm.' }], [{ tool_calls: [call] }, 'tool_calls']),
      events([{ content: 'Done' }, 'stop']),
    ];
    const bodies = [];
    const { baseUrl } = await listener(async (request, response) => {
      bodies.push(await json(request));
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(replies.shift());
    });
    const provider = await kit.hub.admin.call('providerSave', form({ baseUrl }));
    const { id } = await kit.agent({ providerId: provider.id });
    await kit.hub.admin.call('chatSend', { agentId: id, message: 'hi' });
    expect(bodies[1].messages[2]).toMatchObject({ reasoning_content: 'Hm.', tool_calls: [{ extra_content }] });
    await kit.hub.admin.call('agentDelete', { id });
  });

  it('has one default, and is not deleted from under an agent', async () => {
    const first = await kit.hub.admin.call('providerSave', form({ model: 'one', isDefault: true }));
    await kit.hub.admin.call('providerSave', form({ model: 'two', isDefault: true }));
    await kit.agent({ providerId: first.id });
    expect((await kit.hub.admin.call('chatAgents')).map((agent) => agent.model)).toEqual(['one', 'two']);
    expect((await kit.hub.admin.fail('providerDelete', first)).error).toBe('PROVIDER_IN_USE');
  });
});
