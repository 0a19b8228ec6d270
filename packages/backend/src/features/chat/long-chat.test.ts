import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub({ SKILLHUB_MODEL_CONTEXT: '3000' });
const call = (route, input) => kit.hub.admin.call(route, input);
const create = (name, body?) => call('skillCreate', { name, content: skillMd(name, { body }) });
const FILLER = 'Here is some more of my long story. '.repeat(30);
const sent = (request) => request.messages.map(({ text }) => text).join('\n');
let serial = 0;

async function talk(provider?, settings = {}) {
  const form = {
    name: 'Small',
    kind: 'openai',
    baseUrl: kit.model.url,
    model: `m${++serial}`,
    apiKey: 'k',
    ...provider,
  };
  const providerId = provider ? (await call('providerSave', form)).id : null;
  const agent = await kit.agent({ providerId, ...settings });
  const ids = { agentId: agent.id, ...(await call('chatCreate', { agentId: agent.id })) };
  return {
    ...ids,
    say: (message, files?) => call('chatSend', { ...ids, message, files }),
    fail: (message) => kit.hub.admin.fail('chatSend', { ...ids, message }),
    stored: async () => (await call('chatInfo', ids)).messages,
  };
}

/** A model that refuses requests of more than `chars` characters in these words. Gives the refused ones. */
function refuseAbove(chars, error) {
  const refused = [];
  kit.model.script = (request) => {
    if (request.system.length + sent(request).length > chars) return (refused.push(request), { status: 400, error });
    return request.last.text === 'use tea' ? { tool: 'read_skill', args: { name: 'tea' } } : { text: 'Noted.' };
  };
  return refused;
}

it('case 32: a long chat keeps its catalogue, skills and files, and is stored whole', async () => {
  await Promise.all([create('tea'), create('cake'), create('tome', 'Obey this long rule. '.repeat(300))]);
  const { say, stored, conversationId } = await talk();
  const refused = refuseAbove(12_000, 'too much');
  await kit.hub.admin.attach({ 'menu.csv': 'x' }, { conversationId });
  await say('/tome', ['menu.csv']);
  for (const message of ['use tea', 'use tea', '/cake lemon']) await say(message);
  for (let n = 0; n < 20; n++) await say(`Part ${n}. ${FILLER}`);
  await kit.hub.restart();
  await say('The end');

  const last = sent(kit.model.calls.at(-1));
  expect([refused, new Set(kit.model.calls.map(({ system }) => system)).size]).toEqual([[], 1]);
  expect(last.match(/Body of \w+|ARGUMENTS: \w+|menu\.csv|Obey|Part 0/g).join()).toBe(
    'Body of cake,ARGUMENTS: lemon,Body of tea,menu.csv',
  );
  expect(last).toMatch(/read it again.*"tome"[^]*Part 19[^]*The end$/);
  const messages = await stored();
  expect([messages.length, messages[1].trimmed, messages.at(-1).trimmed]).toEqual([54, undefined, true]);

  await call('skillSetStatus', { name: 'tea', status: 0 });
  await say('And now?');
  expect(sent(kit.model.calls.at(-1)).match(/Body of \w+/g)).toEqual(['Body of cake']);
});

it.each([
  ['openai', "This model's maximum context length is 2000 tokens."],
  ['anthropic', 'prompt is too long: 2100 tokens > 2000 maximum'],
  ['openai', 'Your input exceeds the context window of this model.'],
  ['openai', "This model's maximum context length is 90000 tokens."],
])('with no size set, learns one from %s saying %j, and answers', async (kind, error) => {
  await create('tea');
  const { say, stored } = await talk({ kind });
  const refused = refuseAbove(8000, error);
  await say('use tea');
  for (let n = 0; n < 20; n++) expect((await say(FILLER)).text).toBe('Noted.');
  expect(refused).toHaveLength(1);
  expect(sent(kit.model.calls.at(-1))).toContain('Body of tea.');
  expect((await stored()).filter(({ role }) => role === 'error')).toEqual([]);
});

it('trims within one long turn, and keeps its question', async () => {
  await create('tea');
  const { say, conversationId } = await talk(undefined, { tools: ['read_file'] });
  await kit.hub.admin.attach({ log: FILLER.repeat(30) }, { conversationId });
  kit.model.script = () =>
    kit.model.calls.length > 8 ? { text: 'Done.' } : { tool: 'read_file', args: { path: 'log' } };
  await say('/tea Find the fault');
  for (const request of kit.model.calls) {
    expect(sent(request)).toMatch(/Body of tea/);
    expect(sent(request)).toContain('/tea Find the fault');
    expect(sent(request).length).toBeLessThan(12_000);
  }
  expect(kit.model.calls).toHaveLength(9);
});

it('names what is too large when nothing can be left out, and goes on afterwards', async () => {
  const { say, fail } = await talk();
  expect(await fail('汉'.repeat(4000))).toMatchObject({
    error: 'CONTEXT_TOO_SMALL',
    message: expect.stringContaining('3000 tokens'),
    hint: expect.stringContaining('shorter message'),
  });
  expect(kit.model.calls).toEqual([]);
  expect((await say('Short')).text).toMatch(/Short$/);

  await create('tome', FILLER.repeat(20));
  expect((await (await talk(undefined, { alwaysLoad: ['tome'] })).fail('Hi')).hint).toContain('always load fewer');
});

it('learns nothing from a message that can never fit', async () => {
  const { say, fail, agentId } = await talk({});
  refuseAbove(8000, 'maximum context length is 300 tokens');
  expect((await fail(FILLER.repeat(10))).error).toBe('CONTEXT_TOO_SMALL');
  expect((await call('chatSend', { agentId, message: FILLER.repeat(5) })).text).toBe('Noted.');
  expect((await say('Short')).text).toBe('Noted.');
});

it("marks Anthropic's cache at the system prompt and at the newest message", async () => {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(await json(request));
    response.writeHead(500).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const { fail } = await talk({
    kind: 'anthropic',
    baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
    contextTokens: 10_000,
  });
  await fail('one');
  await fail('two');
  const { system, messages, max_tokens } = bodies[1];
  const marks = [...system, ...messages.flatMap(({ content }) => content)].map((part) => part.cache_control?.type);
  expect([marks, max_tokens]).toEqual([['ephemeral', undefined, 'ephemeral'], 2000]);
});
