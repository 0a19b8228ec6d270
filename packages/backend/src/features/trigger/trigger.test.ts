import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';
import { expect, it } from 'vitest';

const kit = useHub();

const PDF = {
  'pdf-extract': 'Extract text and tables from PDF files.',
  'pdf-reader': 'Pull text and tables out of PDF files.',
  tea: 'Brews green tea.',
};

async function install(descriptions) {
  const files = Object.entries(descriptions).map(([name, description]) => [
    `${name}/SKILL.md`,
    skillMd(name, { description }),
  ]);
  await kit.install(kit.repo(Object.fromEntries(files)).url);
  return Object.fromEntries((await kit.hub.admin.call('skillMetas')).map(({ name, id }) => [name, id]));
}
const trial = (id, request, agentId?) => kit.hub.admin.call('skillTrigger', { id, request, agentId });
const standings = ({ contenders }) => contenders.map(({ rank, match }) => `${rank} ${match.name.join('')}`);

it("ranks a skill among those that match, and names the request's words that it lacks", async () => {
  const ids = await install(PDF);
  const result = await trial(ids['pdf-reader'], 'Extract the tables from my scanned PDF');
  expect(result).toMatchObject({ rank: 2, among: 3, lacking: ['extract', 'scanned'] });
  expect(standings(result)).toEqual(['1 pdf-extract', '2 pdf-reader']);
  expect(await trial(ids.tea, 'extract tables')).toMatchObject({ rank: null });
});

it('shows the first five and the neighbours of a skill that is far down', async () => {
  const better = Array.from({ length: 12 }, (_, n) => [`zebra-${n}`, 'Counts zebra herds.']);
  const ids = await install({ ...Object.fromEntries(better), last: 'Watches a zebra.' });
  const { contenders } = await trial(ids.last, 'count zebra herds');
  expect(contenders.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 11, 12, 13]);
});

it('lets only what the agent may use compete, and says why it cannot see a skill', async () => {
  const ids = await install(PDF);
  const agent = await kit.agent({ skills: ['pdf-reader', 'tea'] });
  const own = await trial(ids['pdf-reader'], 'extract pdf tables', agent.id);
  expect(own).toMatchObject({ rank: 1, among: 2, shown: 'in-prompt', access: { visible: true } });
  expect(standings(own)).toEqual(['1 pdf-reader']);
  expect(await trial(ids['pdf-extract'], 'extract pdf tables', agent.id)).toMatchObject({
    rank: 1,
    shown: 'not-shown',
    access: { visible: false, code: 'not-assigned' },
  });
});

it('says that a skill is shown beside a request exactly when the agent would get it there', async () => {
  const filler = Array.from({ length: 80 }, (_, n) => [
    `filler-${n}`,
    `Handles matter ${n}. ${'At length. '.repeat(20)}`,
  ]);
  const ids = await install({ ...PDF, ...Object.fromEntries(filler) });
  const { id } = await kit.agent({ catalogueBudget: 3000 });
  const message = 'extract the tables from a PDF';
  const { turnPrompt } = await kit.hub.admin.call('agentContext', { id, message });
  expect(turnPrompt).toContain('pdf-reader');
  expect(turnPrompt).not.toContain('Brews');
  expect((await trial(ids['pdf-reader'], message, id)).shown).toBe('beside-request');
  expect((await trial(ids.tea, message, id)).shown).toBe('not-shown');
});

it("lets a route of the agent's stack decide", async () => {
  const ids = await install(PDF);
  const routes = [{ intent: 'extract tables from a PDF', primary: 'pdf-reader', supporting: [] }];
  const stack = await kit.hub.admin.call('stackAdd', { name: 'papers', skills: Object.keys(PDF), routes });
  const { id } = await kit.agent({ stackId: stack.id });
  expect((await trial(ids['pdf-reader'], routes[0].intent, id)).shown).toBe('planned');
  expect((await trial(ids['pdf-extract'], routes[0].intent, id)).shown).toBe('not-planned');
});

it('counts a skill that is off as hidden from all, and as no competitor', async () => {
  const ids = await install(PDF);
  await kit.hub.admin.call('skillSetStatus', { name: 'pdf-extract', status: 0 });
  expect((await trial(ids['pdf-extract'], 'extract pdf')).access).toMatchObject({ visible: false, code: 'off' });
  expect(standings(await trial(ids['pdf-reader'], 'extract pdf'))).toEqual(['1 pdf-reader']);
});

it('neither stores nor logs the request', async () => {
  const ids = await install(PDF);
  await trial(ids.tea, 'tea for quixotically', (await kit.agent()).id);
  // A running hub removes files while they are listed.
  await kit.hub.stop('SIGTERM');
  const files = readdirSync(kit.hub.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join();
  await kit.hub.start();
  expect(stored).toContain('pdf-extract');
  expect(stored + kit.hub.output).not.toContain('quixot');
});

it("lists overlaps for the library, a skill and an agent, and follows an edit and the agent's skills", async () => {
  const ids = await install(PDF);
  const { admin } = kit.hub;
  const [group, ...more] = await admin.call('skillOverlaps');
  expect([new Set(group.ids), more]).toEqual([new Set([ids['pdf-extract'], ids['pdf-reader']]), []]);
  expect(await admin.call('skillRivals', { id: ids['pdf-reader'] })).toEqual({
    total: 1,
    rivals: [{ id: ids['pdf-extract'], likeness: group.likeness, shared: ['pdf', 'text', 'tables', 'files'] }],
  });

  const { id: agentId } = await kit.agent({ skills: ['pdf-reader', 'tea'] });
  expect(await admin.call('skillOverlaps', { agentId })).toEqual([]);
  expect((await admin.call('skillRivals', { id: ids['pdf-reader'], agentId })).total).toBe(0);
  await admin.call('agentUpdate', { id: agentId, skills: '*' });
  expect(await admin.call('skillOverlaps', { agentId })).toEqual([group]);

  const content = skillMd('pdf-reader', { description: 'Speaks a book aloud.' });
  await admin.call('skillEdit', { name: 'pdf-reader', content });
  expect(await admin.call('skillOverlaps')).toEqual([]);
});
