import { expect, test } from 'vitest';
import { SAMPLE_REPOSITORY } from './support/sample-repository';
import {
  button,
  card,
  cardNames,
  dialog,
  field,
  findSkills,
  link,
  logIn,
  say,
  tab,
  textOf,
  tick,
} from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const EXAMPLE_APP = ['expense-answers', 'expense-checks', 'expense-policy', 'expenses-knowledge-injection'];
const BUNDLED = ['csv-to-xlsx', ...EXAMPLE_APP, 'greeting', 'markdown-to-html', 'skill-stack'];

test('a skill is installed from git, given to an agent, read in chat, and refused once it is switched off', async () => {
  const hub = await kit.hub({ SKILLHUB_SKILLS_DIR: '' });
  const { url } = kit.git.commit('acme/skills', SAMPLE_REPOSITORY);
  const page = await kit.visit(hub.url);
  await logIn(page);
  await cardNames(page).toEqual(BUNDLED);
  const second = await kit.open(hub, '/agent/skills');
  await cardNames(second).toEqual(BUNDLED);

  await page.getByRole('link', { name: 'Install skills' }).click();
  await findSkills(page, url);
  expect(await tick(page, 'Install broken').isDisabled()).toBe(true);
  await tick(page, 'Tick all shown').uncheck();
  await tick(page, 'Install release-notes').check();
  await dialog(page).getByRole('button', { name: 'release-notes' }).click();
  await textOf(page.getByRole('region', { name: 'release-notes' })).toContain('Collect the changes');
  await button(page, 'Install 1 skill').click();
  await textOf(dialog(page)).toMatch(/Installed 1 of 8[^]*Not ticked 6[^]*broken[^]*never closed/);
  await button(page, 'Done').click();
  await cardNames(second).toEqual([...BUNDLED, 'release-notes'].sort());

  await page.getByRole('link', { name: 'Make an agent' }).click();
  await field(page, 'Name').fill('Scribe');
  await field(page, 'Prompt').fill('You write for customers.');
  await field(page, 'Search skills').fill('release');
  await button(page, 'Add release-notes').click();
  await tab(page, 'Prompt preview').click();
  await textOf(page.locator('pre')).toMatch(/You write for customers\.[^]*<name>release-notes<\/name>/);
  const previewed = await page.locator('pre').textContent();
  await button(page, 'Save').click();
  await button(page, 'Chat').click();

  await field(page, 'Base URL').fill(kit.model.url);
  await field(page, 'Model').fill('scripted');
  await button(page, 'Test').click();
  await textOf(page.getByRole('status')).toContain('It works');
  await button(page, 'Save').click();

  const thread = page.getByRole('log');
  await say(page, 'Please use release-notes');
  await textOf(thread).toMatch(/The skill says:[^]*Collect the changes/);
  await textOf(page.getByRole('note', { name: 'Skills read' })).toContain('release-notes');
  expect(kit.model.calls.at(-1)?.system).toBe(previewed);

  await link(page, 'Skills').click();
  await card(page, 'release-notes').getByRole('switch').click();
  await expect.poll(() => card(second, 'release-notes').getByRole('switch').isChecked()).toBe(false);

  await page.goBack();
  await say(page, 'Again, use release-notes');
  await textOf(thread.locator('summary').nth(1)).toContain('Failed');
  await expect.poll(() => kit.model.calls.at(-1)?.last.role).toBe('tool');
  const toolResults = kit.model.calls.at(-1)?.messages.filter(({ role }) => role === 'tool');
  expect(JSON.stringify(toolResults)).not.toContain('Collect the changes');
  expect(kit.model.calls.at(-1)?.system).not.toContain('release-notes');
  expect(await page.getByRole('note', { name: 'Skills read' }).count()).toBe(1);
});
