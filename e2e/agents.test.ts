import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { SAMPLE_REPOSITORY } from './support/sample-repository';
import { button, dialog, field, link, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

test('the preview and the tool trial follow the unsaved draft, and say why a skill is hidden', async () => {
  const hub = await kit.hub();
  await hub.admin.call('skillInstall', { url: kit.git.commit('acme/skills', SAMPLE_REPOSITORY).url, skills: '*' });
  const page = await kit.open(hub, '/agent/agents?id=new');

  await button(page, 'Add save-report').click();
  await tab(page, 'Prompt preview').click();
  await textOf(page.getByRole('tabpanel')).toContain('Needs tools that the agent lacks: write_file');

  await tab(page, 'Set-up').click();
  await page.getByRole('checkbox', { name: 'write_file' }).check();
  await tab(page, 'Try a tool').click();
  await page.getByRole('textbox', { name: /name$/ }).fill('save-report');
  await button(page, 'Run').click();
  await textOf(page.getByRole('region', { name: 'Result' })).toContain('Body of save-report.');
  expect(await hub.admin.call('agentList')).toEqual([]);
});

test('the preview says how many skills the budget leaves out', async () => {
  const hub = await kit.hub();
  const files = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`s-${n}/SKILL.md`, skillMd(`s-${n}`)]));
  await hub.admin.call('skillInstall', { url: kit.git.commit('acme/many', files).url, skills: '*' });
  const { id } = await hub.admin.call('agentAdd', { name: 'Tight', skills: '*', catalogueBudget: 1000 });
  const { listed, leftOut } = (await hub.admin.call('agentContext', { id })).catalogue;
  const page = await kit.open(hub, `/agent/agents?id=${id}&tab=preview`);

  expect(leftOut).toBeGreaterThan(0);
  await textOf(page.getByRole('tabpanel')).toContain(`${listed} listed, ${leftOut} left out`);
});

test("leaving asks about unsaved changes, and a save keeps another admin's change to another field", async () => {
  const hub = await kit.hub();
  const { id } = await hub.admin.call('agentAdd', { name: 'Scribe' });
  const page = await kit.open(hub, `/agent/agents?id=${id}`);

  await field(page, 'Prompt').fill('Mine');
  await link(page, 'Skills').click();
  await button(dialog(page), 'Cancel').click();
  await hub.admin.call('agentUpdate', { id, description: 'Theirs' });
  await expect.poll(() => field(page, 'Description').inputValue()).toBe('Theirs');
  await button(page, 'Save').click();
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(await hub.admin.call('agentInfo', { id })).toMatchObject({ systemPrompt: 'Mine', description: 'Theirs' });

  await button(page, 'Delete').click();
  await button(dialog(page), 'Delete').click();
  await textOf(page.getByRole('main')).toContain('No agents yet');
});
