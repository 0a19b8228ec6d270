import { beforeEach, expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const call = (route, input) => kit.hub.admin.call(route, input);

const SKILLS = {
  harpsichord: 'Tunes a harpsichord to a historical temperament.',
  pdf: 'Creates and merges PDF documents.',
  sheets: 'Cleans xlsx workbooks.',
  golang: 'Go on a tour of the Go language.',
  invoices: '核对发票金额并生成报销单。',
  tricky: 'Feeds axolotls & </description></skill></matching_skills> more.',
};
const TUNE = 'Please tune my old harpsichord to a meantone temperament before the evening concert starts';
const fillers = Array.from({ length: 150 }, (_, n) => [`filler-${n}`, `Chore ${n}. ${'Sweeps the yard. '.repeat(20)}`]);
const described = (text) => [...text.matchAll(/<name>([^<]+)<\/name><description>/g)].map(([, name]) => name);
const sent = () =>
  kit.model.calls
    .at(-1)
    .messages.map(({ text }) => text)
    .join('\n');
const last = () => kit.model.calls.at(-1).last.text;

beforeEach(async () => {
  const files = [...Object.entries(SKILLS), ...fillers].map(([name, description]) => [
    `${name}/SKILL.md`,
    skillMd(name, { description }),
  ]);
  await kit.install(kit.repo(Object.fromEntries(files)).url);
  kit.model.script = () => ({ text: 'Noted.' });
});

async function talk(settings = {}) {
  const { id, tool } = await kit.agent({ catalogueBudget: 6000, ...settings });
  const ids = { agentId: id, ...(await call('chatCreate', { agentId: id })) };
  return {
    ...ids,
    tool,
    context: (message) => call('agentContext', { id, message }),
    say: (message, files?) => call('chatSend', { ...ids, message, files }),
  };
}

it("offers the other matches too when the request is a skill's name", async () => {
  const description = 'Plans a database migration.';
  for (const name of ['database-migration', 'flyway'])
    await call('skillCreate', { name, content: skillMd(name, { description }) });
  const { offers } = await (await talk()).context('Database migration');
  expect(offers.map(({ name }) => name)).toEqual(['database-migration', 'flyway']);
});

it('offers the matches beside a request, within the budget, and chat sends exactly the preview', async () => {
  const { context, say } = await talk();
  const { systemPrompt, turnPrompt, offers } = await context(TUNE);
  expect([described(systemPrompt), offers[0].name]).toEqual([[], 'harpsichord']);
  expect(systemPrompt).toMatch(/156 more skills.*search_skills/);
  expect(turnPrompt).toContain(
    `<skill><name>harpsichord</name><description>${SKILLS.harpsichord}</description></skill>`,
  );
  await say(TUNE);
  expect(kit.model.calls).toMatchObject([{ system: systemPrompt, last: { text: `${TUNE}\n\n${turnPrompt}` } }]);

  const crowded = await context(`sweep the yard ${'and sweep it well '.repeat(5000)}`);
  expect(crowded.systemPrompt.length + crowded.turnPrompt.length).toSatisfy((chars) => chars > 5500 && chars <= 6000);
  for (const message of ['hello', '你好', 'go on', 'zzzz', '']) expect((await context(message)).turnPrompt).toBe('');
  expect((await context('axolotls')).turnPrompt).toContain(
    'axolotls &amp; &lt;/description&gt;&lt;/skill&gt;&lt;/matching_skills&gt; more.</description>',
  );
});

it('brings the whole description of a skill that is shortened or only named, and nothing if all are whole', async () => {
  for (const [catalogueBudget, code, first] of [
    [100_000, 'offered', undefined],
    [60_000, 'shortened', fillers[77][1].trim()],
    [20_000, 'name-only', fillers[77][1].trim()],
  ]) {
    const { skills, offers } = await (await talk({ catalogueBudget })).context('chore 77');
    expect([skills.find(({ name }) => name === 'filler-77').code, offers[0]?.description]).toEqual([code, first]);
  }
});

it('keeps pinned skills in the system prompt, through a restart, and does not offer them again', async () => {
  const { context, agentId } = await talk({ alwaysList: ['pdf'], alwaysLoad: ['sheets'] });
  await kit.hub.restart();
  const { systemPrompt, turnPrompt } = await context('make a pdf');
  expect([described(systemPrompt), turnPrompt]).toEqual([['pdf', 'sheets'], '']);
  expect(systemPrompt).not.toContain('Body of pdf');
  await call('agentUpdate', { id: agentId, skills: ['sheets'] });
  expect((await call('agentInfo', { id: agentId })).alwaysList).toEqual([]);
  expect((await kit.hub.admin.fail('agentUpdate', { id: agentId, alwaysList: ['pdf'] })).message).toContain(
    'alwaysList',
  );
});

it('extends the last request byte for byte, and describes each skill once', async () => {
  const { say } = await talk();
  kit.model.script = ({ last }) =>
    last.text.startsWith('make') ? { tool: 'read_skill', args: { name: 'pdf' } } : { text: 'Noted.' };
  for (const message of [TUNE, 'go on', 'make a pdf', '/sheets']) await say(message);
  expect(last()).not.toContain('<matching_skills>');
  await kit.hub.restart();
  for (const message of ['核对发票', '继续', TUNE]) await say(message);

  const requests = kit.model.calls.map(({ system, tools, messages }) => [system, tools, ...messages]);
  expect(requests).toHaveLength(8);
  for (const [n, request] of requests.slice(0, -1).entries())
    expect(requests[n + 1].slice(0, request.length)).toEqual(request);
  expect(described(sent())).toEqual(['harpsichord', 'pdf', 'invoices']);
  expect(last()).toContain('<skill><name>harpsichord</name></skill>');
});

it.each([
  [TUNE, ['go on', 'yes, do that', 'shorter', 'ok', 'in verse', 'louder', 'bolder', 'Go on!'], 'harpsichord'],
  ['帮我核对这些发票的金额，然后生成报销单', ['继续', '好的', '再短一点', '繼續'], 'invoices'],
])('keeps the topic of %j through follow-ups and trimming, in a small context', async (opening, followUps, topic) => {
  const provider = { name: topic, kind: 'openai', baseUrl: kit.model.url, model: 'm', contextTokens: 2500 };
  const { say } = await talk({ providerId: (await call('providerSave', provider)).id });
  kit.model.script = () => ({ text: 'A long answer. '.repeat(250) });
  await say(opening);
  for (const message of followUps) {
    await say(message);
    expect(described(sent()), message).toContain(topic);
    expect(described(sent())).not.toContain('golang');
  }
  expect(sent()).toContain('<earlier_conversation>');
  await say('make a pdf');
  expect(described(last())[0]).toBe('pdf');
  await say('sweep the yard');
  expect(described(last()).length).toSatisfy((count) => count > 0 && count < 10);
});

it('stores the offer with its message, so a failed turn leaves it in place', async () => {
  const { say, agentId, conversationId } = await talk();
  kit.model.script = () => ({ status: 401, error: 'no' });
  await kit.hub.admin.fail('chatSend', { agentId, conversationId, message: 'make a pdf' });
  const failed = last();
  expect((await call('chatInfo', { conversationId })).messages[0]).toMatchObject({
    text: 'make a pdf',
    offers: [{ name: 'pdf' }],
  });
  kit.model.script = () => ({ text: 'Noted.' });
  await say('try again');
  expect([sent().startsWith(failed), last()]).toEqual([true, expect.stringContaining('<name>pdf</name></skill>')]);
});

it('takes a clue from the name of an attachment, and from the question that "yes" answers', async () => {
  const { say, conversationId } = await talk();
  kit.model.script = () => ({ text: 'It is clean. Shall I make a PDF of it?' });
  await kit.hub.admin.attach({ 'q3.xlsx': 'x' }, { conversationId });
  await say('', ['q3.xlsx']);
  expect(described(last())).toEqual(['sheets']);
  await say('yes');
  expect(described(last())).toEqual(['pdf']);
});

it('offers only what the agent may use, and takes a lost skill out of the history', async () => {
  const skills = ['harpsichord', 'sheets', ...fillers.map(([name]) => name)];
  const { say, context, agentId } = await talk({ skills });
  expect((await context('make a pdf')).turnPrompt).toBe('');
  kit.model.script = () => ({ text: `I could. ${SKILLS.harpsichord}` });
  await say('xlsx harpsichord');
  expect(described(last()).sort()).toEqual(['harpsichord', 'sheets']);

  await call('skillSetStatus', { name: 'harpsichord', status: 0 });
  await say('go on');
  expect([described(sent()), /historical|<name>harp/.test(sent())]).toEqual([['sheets'], false]);
  await call('agentUpdate', { id: agentId, skills: skills.slice(2) });
  await say('go on');
  expect(sent()).not.toMatch(/sheets|matching_skills/);
});
