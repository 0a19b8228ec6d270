import { describe, expect, it, onTestFinished } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const create = (name) => kit.hub.admin.call('skillCreate', { name, content: skillMd(name) });
const say = (agent, message, conversationId) =>
  kit.hub.admin.call('chatSend', { agentId: agent.id, message, conversationId });
const stored = async (conversationId) => (await kit.hub.admin.call('chatInfo', { conversationId })).messages;
const lastSent = () => JSON.stringify(kit.model.calls.at(-1));

async function connect(client = kit.hub.admin) {
  const { socket, heard } = await client.socket();
  onTestFinished(() => socket.close());
  const events = (type) => heard('chat_event').filter((event) => event.type === type);
  return { socket, events, heard };
}

describe.each(['openai', 'anthropic'])('a turn on %s', (kind) => {
  async function agentOn() {
    const { id } = await kit.hub.admin.call('providerSave', {
      name: kind,
      kind,
      baseUrl: kit.model.url,
      model: 'scripted',
      apiKey: 'k',
    });
    return kit.agent({ providerId: id });
  }

  it('reads a skill, answers, and stores each step', async () => {
    await create('tea');
    const agent = await agentOn();
    const { conversationId, text } = await say(agent, 'Please use tea');
    expect(text).toBe('The skill says: Body of tea.');
    expect(kit.model.calls[0]).toMatchObject({
      system: (await agent.context()).systemPrompt,
      tools: ['read_skill', 'search_skills'],
    });
    expect(await stored(conversationId)).toMatchObject([
      { role: 'user', text: 'Please use tea' },
      { role: 'assistant', toolCalls: [{ name: 'read_skill', args: { name: 'tea' } }] },
      { role: 'tool', text: 'Body of tea.', isError: false, skills: [{ name: 'tea' }] },
      { role: 'assistant', text },
    ]);
  });

  it("keeps what was typed through a provider's failure, and answers it on retry", async () => {
    const agent = await agentOn();
    kit.model.script = () => ({ status: 429, error: 'Quota used up' });
    const failure = await kit.hub.admin.fail('chatSend', { agentId: agent.id, message: 'Precious words' });
    expect(failure).toMatchObject({
      status: 502,
      error: 'PROVIDER_FAILED',
      message: expect.stringContaining('429: Quota used up'),
    });
    expect(await stored(failure.data.conversationId)).toMatchObject([{ text: 'Precious words' }, { role: 'error' }]);

    kit.model.reset();
    const { socket, events } = await connect();
    expect((await socket.emitWithAck('chat_retry', failure.data)).code).toBe(1000);
    await expect.poll(() => events('done')).toHaveLength(1);
    expect(kit.model.calls[0].messages).toEqual([{ role: 'user', text: 'Precious words' }]);
    expect((await socket.emitWithAck('chat_retry', failure.data)).error).toBe('VALIDATION');
  });
});

describe('over Socket.IO', () => {
  it('streams the text that it then stores', async () => {
    const [agent, { socket, events }] = [await kit.agent(), await connect()];
    const message = 'A message long enough to come back in several pieces';
    const { data } = await socket.emitWithAck('chat_send', { agentId: agent.id, message });
    await expect.poll(() => events('done')).toEqual([{ type: 'done', conversationId: data.conversationId }]);
    expect(events('delta').length).toBeGreaterThan(2);
    expect(
      events('delta')
        .map((event) => event.text)
        .join(''),
    ).toBe(`You said: ${message}`);
    expect(events('message').map((event) => event.message)).toEqual(await stored(data.conversationId));
  });

  it('stops, keeps what was said so far, and goes on afterwards', async () => {
    const [agent, { socket, events }] = [await kit.agent(), await connect()];
    const { conversationId } = (
      await socket.emitWithAck('chat_send', { agentId: agent.id, message: 'slowly '.repeat(500) })
    ).data;
    await expect.poll(() => events('delta').length).toBeGreaterThan(0);
    expect((await kit.hub.admin.call('chatInfo', { conversationId })).draft).toMatch(/^You said/);
    expect((await kit.hub.admin.fail('chatSend', { agentId: agent.id, message: 'again', conversationId })).error).toBe(
      'CHAT_BUSY',
    );

    await socket.emitWithAck('chat_stop', { conversationId });
    const streamed = events('delta')
      .map((event) => event.text)
      .join('');
    expect((await stored(conversationId)).slice(1)).toEqual([
      { role: 'assistant', text: streamed, toolCalls: [], cut: 'stopped' },
    ]);
    expect((await say(agent, 'next', conversationId)).text).toBe('You said: next');
  });

  it('answers bad input with the field at fault', async () => {
    const { socket } = await connect();
    expect(await socket.emitWithAck('chat_send', { agentId: 1, message: ' ' })).toMatchObject({
      code: 1002,
      message: '"message" must not be blank.',
    });
    expect((await socket.emitWithAck('chat_stop', null)).error).toBe('VALIDATION');
  });
});

describe('off means off', () => {
  it('case 28: in an open chat, the text leaves what the model is sent, and comes back with the switch', async () => {
    await Promise.all([create('a'), create('b')]);
    const agent = await kit.agent();
    const { conversationId } = await say(agent, 'use a');
    kit.model.script = ({ last }) =>
      last.role === 'tool' ? { text: 'Done.' } : { tool: 'search_skills', args: { query: 'about' } };
    await say(agent, 'search', conversationId);
    const toolTexts = () =>
      kit.model.calls
        .at(-1)
        .messages.flatMap(({ role, text }) => (role === 'tool' ? text : []))
        .join();
    expect(toolTexts()).toMatch(/Body of a\..*About a\./s);

    await kit.hub.admin.call('skillSetStatus', { name: 'a', status: 0 });
    kit.model.reset();
    expect((await say(agent, 'use a', conversationId)).text).toMatch(/switched off/);
    expect(lastSent()).not.toMatch(/Body of a|About a/);

    await kit.hub.admin.call('skillSetStatus', { name: 'a', status: 1 });
    await say(agent, 'hello', conversationId);
    expect(toolTexts()).toContain('Body of a.');
  });

  it('holds for a call that the model had already decided on', async () => {
    await create('a');
    const [agent, { socket, events }] = [await kit.agent(), await connect()];
    kit.model.script = ({ last }) =>
      last.role === 'tool' ? { text: 'Done.' } : { tool: 'read_skill', args: { name: 'a', pad: 'x'.repeat(300) } };
    await socket.emitWithAck('chat_send', { agentId: agent.id, message: 'slowly' });
    await expect.poll(() => kit.model.calls).toHaveLength(1);
    await kit.hub.admin.call('skillSetStatus', { name: 'a', status: 0 });
    await expect.poll(() => events('done')).toHaveLength(1);
    expect(lastSent()).toContain('switched off');
    expect(lastSent()).not.toContain('Body of a');
  });

  it('case 30: an old chat gets the library as it is now, and the same bytes while nothing changes', async () => {
    await create('a');
    const agent = await kit.agent();
    const { conversationId } = await say(agent, 'one');
    await kit.hub.restart();
    await say(agent, 'two', conversationId);
    expect(kit.model.calls[1].system).toBe(kit.model.calls[0].system);
    await create('b');
    await kit.hub.admin.call('skillUninstall', { name: 'a' });
    await kit.hub.restart();
    await say(agent, 'three', conversationId);
    expect([
      lastSent().includes('About b.'),
      lastSent().includes('About a.'),
      kit.model.calls[2].messages.length,
    ]).toEqual([true, false, 5]);
  });
});

describe('conversations', () => {
  it('are seen, heard and reached by their owner alone, admins included', async () => {
    const [agent, member, admin] = [
      await kit.agent({ tools: ['list_dir'] }),
      await kit.hub.addUser('member'),
      await connect(),
    ];
    const { conversationId } = await member.call('chatSend', { agentId: agent.id, message: 'Private 🤫\0' });
    const request = { conversationId, agentId: agent.id, message: 'x', id: agent.id, name: 'list_dir' };
    for (const route of ['chatInfo', 'chatSend', 'chatStop', 'chatDelete', 'agentTool'])
      expect((await kit.hub.admin.fail(route, request)).status).toBe(404);
    for (const event of ['chat_send', 'chat_retry', 'chat_stop'])
      expect((await admin.socket.emitWithAck(event, request)).error).toBe('NOT_FOUND');
    expect(admin.heard('chat_event')).toEqual([]);
    expect(await kit.hub.admin.call('chatList')).not.toContainEqual(expect.objectContaining({ id: conversationId }));

    expect(await member.call('chatInfo', { conversationId })).toMatchObject({
      title: 'Private 🤫',
      messages: [{ text: 'Private 🤫\0' }, {}],
    });
    await member.call('chatDelete', { conversationId });
    expect(await member.call('chatList')).toEqual([]);
  });

  it('end a loop of tool calls with a message', async () => {
    kit.model.script = () => ({ tool: 'no_such_tool', args: {} });
    expect((await kit.hub.admin.fail('chatSend', { agentId: (await kit.agent()).id, message: 'go' })).error).toBe(
      'STEP_LIMIT',
    );
    expect(kit.model.calls.at(-1).last.text).toContain('You have no tool "no_such_tool"');
  });
});
