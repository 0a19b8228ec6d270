import { expect, test } from 'vitest';
import { architect, BUILDER, DRAW, EXTRACT, GOAL, region, subscribe, typeSteps } from './support/builder';
import { followsPlan } from './support/stacks';
import { button, card, choose, field, group, link, say, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const installed = async (hub) =>
  (await hub.admin.call('skillMetas')).flatMap(({ name, source }) => (source === 'local' ? [] : name)).sort();

async function chatReadsInOrder(page) {
  await expect.poll(() => field(page, 'Message').inputValue()).toBe(GOAL);
  await button(page, 'Send').click();
  await textOf(page.getByRole('log')).toContain('Here it is.');
  await textOf(group(page, 'Plan')).toMatch(/pdf-tables[^]*chart-maker/);
  const read = kit.model.calls.at(-1).messages.filter(({ role }) => role === 'tool');
  expect(read.map(({ text }) => text)).toEqual([
    expect.stringContaining('Extracts tables'),
    expect.stringContaining('Draws charts'),
  ]);
}

test('a goal becomes an installed stack, and a chat reads its primary and then its helper', async () => {
  const hub = await kit.hubWithModel();
  await subscribe(kit, hub);
  await hub.admin.call('agentAdd', { name: 'clerk' });
  kit.model.script = architect([
    { title: EXTRACT },
    { title: DRAW, helper: true },
    { title: 'Write the summary', coveredBy: 'model' },
  ]);
  const page = await kit.open(hub, '/agent/skills');
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url())).on('framenavigated', () => addresses.push(page.url()));

  await link(page, 'Stacks').click();
  await button(page, 'Build from a goal').click();
  await field(page, 'Goal').fill(GOAL);
  await button(page, 'Propose steps').click();
  await expect.poll(() => field(page, 'Step 2').inputValue()).toBe(DRAW);
  await button(page, 'Find skills').click();
  await textOf(region(page, 'Required')).toMatch(/pdf-tables[^]*Trial passed/);
  await textOf(region(page, 'Helpful')).toContain('chart-maker');
  await textOf(page.getByRole('list', { name: 'Steps' })).toContain('The model can do this without a skill.');

  await textOf(page.getByRole('main')).not.toMatch(/[\da-f]{40}|Total/);
  await button(page, 'Technical details').click();
  await region(page, 'Technical details').getByRole('button', { name: 'pdf-tables' }).click();
  await textOf(region(page, 'Technical details')).toMatch(/stars\s+Unknown[^]*Fingerprint\s+\S*[\da-f]{40}/);

  await button(page, 'Continue').click();
  await choose(page, 'Give it to an agent', 'clerk');
  await textOf(page.getByRole('main')).toContain('Every skill passed the checks');
  expect(await installed(hub)).toEqual([]);
  await button(page, 'Agree and install').click();
  await textOf(region(page, 'Recall check')).toMatch(
    /(\d) of \1 wordings reached the right skills; the missing dependency was blocked/,
  );
  expect(await installed(hub)).toEqual(['chart-maker', 'pdf-tables']);

  await button(page, 'Try it in chat').click();
  await chatReadsInOrder(page);
  expect(await hub.admin.call('stackList')).toMatchObject([{ agents: [{ name: 'clerk' }] }]);
  expect(addresses.filter((address) => /invoices|tables/.test(address))).toEqual([]);
});

test('typed steps reach the same stack with no model', async () => {
  const hub = await kit.hub();
  await subscribe(kit, hub);
  const page = await kit.open(hub, BUILDER);
  await textOf(page.getByRole('main')).toContain('No model is set up');
  await typeSteps(page, `1. ${EXTRACT}`, `2. ${DRAW} (optional)`);
  await textOf(region(page, 'Helpful')).toContain('chart-maker');
  await button(page, 'Continue').click();
  await field(page, 'Name of the stack').fill('Invoices');
  await button(page, 'Agree and install').click();
  await textOf(page.getByRole('main')).toMatch(/Invoices\s+The stack is installed/);
  expect([await installed(hub), kit.model.calls]).toEqual([['chart-maker', 'pdf-tables'], []]);

  // Only the chat needs one.
  await hub.admin.call('providerSave', {
    name: 'Scripted',
    kind: 'openai',
    baseUrl: kit.model.url,
    model: 'scripted',
    isDefault: true,
  });
  kit.model.script = followsPlan();
  await button(page, 'Try it in chat').click();
  await chatReadsInOrder(page);

  await link(page, 'Stacks').click();
  await button(page, 'Build from a goal').click();
  expect(await field(page, 'Goal').inputValue()).toBe('');
});

test('what an agent recommends in chat opens in the builder, and waits there for an admin', async () => {
  const hub = await kit.hubWithModel();
  await subscribe(kit, hub);
  const { id } = await hub.admin.call('agentAdd', { name: 'planner', tools: ['skill_stack'] });
  const args = { goal: GOAL, steps: [{ step: EXTRACT }, { step: DRAW }] };
  kit.model.script = ({ last }) =>
    last.role === 'tool' ? { text: last.text.split('\n').at(-1) } : { tool: 'skill_stack', args };
  const page = await kit.open(hub, `/agent/chat?agent=${id}`);
  await say(page, GOAL);

  const [opened] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link', { name: BUILDER }).click()]);
  await card(opened, 'pdf-tables').waitFor();
  await opened.close();

  await link(page, 'Review the recommendation').click();
  await card(page, 'chart-maker').waitFor();
  await button(page, 'Continue').click();
  expect(await installed(hub)).toEqual([]);
  await button(page, 'Agree and install').click();
  await textOf(page.getByRole('main')).toContain('Opens a chat with planner');
  await expect.poll(() => hub.admin.call('builderDrafts')).toEqual([]);
  await page.reload();
  await region(page, 'Recall check').waitFor();
});
