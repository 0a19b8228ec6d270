import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { SUSPECT_SCRIPT } from './support/changes';
import { button, card, choose, dialog, field, group, link, retype, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';
import { gatedMd, idOf, readAs } from './support/why';

const kit = useConsole();

async function hubWith(files, agent = {}) {
  const hub = await kit.hubWithModel();
  await hub.admin.call('skillInstall', { url: kit.git.commit('acme/skills', files).url, skills: '*' });
  const { id } = await hub.admin.call('agentAdd', { name: 'Helper', skills: '*', ...agent });
  return { hub, id, pair: async (name) => `/agent/why?agent=${id}&skill=${await idOf(hub, name)}` };
}
const answer = (page) => textOf(group(page, 'Answer'));

async function pick(page, label, words, option = words) {
  await page.getByRole('combobox', { name: label, exact: true }).click();
  await page.keyboard.type(words);
  await textOf(page.getByRole('option').first()).toBe(option);
  await page.keyboard.press('Enter');
}

test('each answer leads to its fix, until the skill is ready and read', async () => {
  const metadata = { conditions: { requires_tools: ['read_file'] }, openclaw: { requires: { env: ['TEA_KEY'] } } };
  const files = { 'tea/SKILL.md': gatedMd('tea', metadata), 'tea/scripts/brew.sh': 'echo tea\n' };
  const { hub, id } = await hubWith(files, { skills: [] });
  await hub.admin.call('skillSetStatus', { name: 'tea', status: 0 });
  const page = await kit.open(hub, '/agent/skills');
  await link(page, 'Why').click();
  await pick(page, 'Agent', 'help', 'Helper');
  await pick(page, 'Skill', 'tea');

  await answer(page).toContain('Not given to this agent');
  await textOf(group(page, 'These hide it too')).toMatch(/Switched off[^]*read_file[^]*TEA_KEY/);
  await button(page, 'Give it to this agent').click();
  await button(group(page, 'Answer'), 'Switch it on').click();
  await button(group(page, 'Answer'), 'Grant read_file').click();
  await link(group(page, 'Answer'), 'Open its setup').click();
  await field(page, 'Value of TEA_KEY').fill('loose-leaf');
  await button(page, 'Save').click();
  await button(page, 'Replace').waitFor();
  await page.goBack();

  await answer(page).toMatch(/May not work\s+Offered, and never read/);
  await button(page, 'Grant bash').click();
  await answer(page).toContain('Ready');
  await readAs(hub, id, 'tea');
  await readAs(hub, id, 'tea');
  await answer(page).toMatch(/read 2 times\s+Last read on/);
  await page.getByRole('img', { name: '2 reads in the last 30 days' }).waitFor();
});

test('a skill that is never read shows its description, which can be edited, or it can be always loaded', async () => {
  const { hub, pair } = await hubWith({ 'tea/SKILL.md': skillMd('tea', { description: 'Does <b>things</b>.' }) });
  const page = await kit.open(hub, await pair('tea'));
  await textOf(group(page, 'What the model sees')).toContain('Does <b>things</b>.');
  await link(page, 'Edit the description').click();
  await retype(page, 'SKILL.md', skillMd('tea', { description: 'Use it when asked how to brew tea.' }));
  await button(dialog(page), 'Save').click();
  await field(page, 'SKILL.md').waitFor({ state: 'hidden' });
  await tab(page, 'Agents').click();
  await link(page, 'Why?').click();
  await textOf(group(page, 'What the model sees')).toContain('how to brew tea');
  await button(page, 'Always load it').click();
  await answer(page).toContain('Always loaded');
});

test('an operator may switch a skill on, is told what takes an admin, and sees it done', async () => {
  const files = { 'tea/SKILL.md': skillMd('tea'), 'risky/SKILL.md': skillMd('risky'), 'risky/run.sh': SUSPECT_SCRIPT };
  const { hub, id, pair } = await hubWith(files, { skills: ['risky'] });
  await hub.admin.call('skillSetStatus', { name: 'tea', status: 0 });
  await hub.addUser('operator');
  const page = await kit.open(hub, await pair('tea'), 'operator');
  await answer(page).toContain('An admin can do this: Give it to this agent');
  await button(page, 'Switch it on').click();
  await hub.admin.call('agentAssign', { id, skills: ['tea'] });
  await answer(page).toContain('Ready');

  await pick(page, 'Skill', 'risky');
  await link(page, 'Review the findings').click();
  await textOf(page.getByRole('tabpanel')).toContain('run.sh');
  await page.goBack();
  await hub.admin.call('skillUninstall', { name: 'risky' });
  await textOf(page.getByRole('alert')).toContain('not installed');
});

test('among a thousand skills, the overview and the lists lead to one answer', async () => {
  const files = Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`s-${n}/SKILL.md`, skillMd(`s-${n}`)]));
  const { hub, id } = await hubWith(files, { catalogueBudget: 200_000 });
  await hub.admin.call('skillSetStatus', { name: 's-777', status: 0 });
  await readAs(hub, id, 's-5');
  const page = await kit.open(hub, '/agent/why');
  const rows = page.getByRole('listitem').getByRole('link');
  await page.getByRole('heading', { name: 'Never used 999' }).waitFor();
  await textOf(group(page, 'Most read')).toMatch(/s-5\s+1$/);
  expect(await rows.count()).toBeLessThan(30);
  await page.getByText('7 days', { exact: true }).click();
  await page.getByRole('img', { name: '1 read in the last 7 days' }).waitFor();
  await page.getByText('As a table').click();
  await textOf(page.getByRole('row').last()).toMatch(/\d{4}\s+1$/);

  await field(page, 'Filter').fill('s-777');
  await rows.filter({ hasText: 'Hidden from its agents' }).click();
  await rows.filter({ hasText: 'Helper' }).click();
  await answer(page).toContain('Switched off');

  await page.goto(`${hub.url}/agent/why?agent=${id}`);
  await button(page, 'Read 1').click();
  await textOf(page.getByRole('list', { name: "The agent's skills" })).toMatch(
    /^S\s+s-5\s+Offered in the prompt · 1 read\s+Read$/,
  );
  await pick(page, 'Skill', 's-999');
  await answer(page).toContain('never read');
  await choose(page, 'Agent', 'All agents');
  await page.getByRole('heading', { name: 'The answer for each agent' }).waitFor();
});

test('the chart library is fetched only when there is a chart to draw', async () => {
  const { hub, id } = await hubWith({ 'tea/SKILL.md': skillMd('tea') });
  const page = await kit.open(hub, '/agent/skills');
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await card(page, 'tea').waitFor();
  expect(await fetched()).not.toMatch(/WhyPage|ReadsChart/);
  await link(page, 'Why').click();
  await textOf(group(page, 'Reads')).toContain('No reads');
  expect(await fetched()).not.toContain('ReadsChart');
  await readAs(hub, id, 'tea');
  await page.locator('canvas').waitFor();
  expect(await fetched()).toContain('ReadsChart');
});
