import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { photograph } from './support/photograph';
import { button, dialog, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

test('the Apps page fits, in each language and theme', async () => {
  const page = await kit.open(await kit.hub({ SKILLHUB_SKILLS_DIR: '' }), '/agent/apps');
  await button(page, 'Create 2 agents').waitFor();
  await photograph(page, 'apps-fresh');
  await button(page, 'Priority, files and tag of expense-answers').click();
  await textOf(dialog(page)).toContain('answering.md');
  await photograph(page, 'apps-entry');
});

test('a matrix of 300 skills by 12 agents fits, with its faults marked', async () => {
  const hub = await kit.hub();
  const agents = Array.from({ length: 12 }, (_, n) => `reviewer-${n + 1}`);
  const [files, skills] = [{}, { 'not-installed': { inject_to: agents[0], priority: 2 } }];
  for (let n = 1; n <= 300; n++) {
    const extra = n === 1 ? 'depends_on: [rule-300, glossary]' : '';
    files[`rule-${n}/SKILL.md`] = skillMd(`rule-${n}`, { extra, body: 'A rule. '.repeat(n === 5 ? 9000 : 40) });
    skills[`rule-${n}`] = { inject_to: agents.filter((_, at) => (at + n) % 3), priority: n };
  }
  skills['rule-4'].files = ['gone.md'];
  files['audit-knowledge-injection/SKILL.md'] = skillMd('audit-knowledge-injection');
  files['audit-knowledge-injection/references/injection_profile.json'] = JSON.stringify({ skills }, null, 2);
  await hub.admin.call('skillInstall', { url: kit.git.commit('acme/audit', files).url, skills: '*' });
  await hub.admin.call('skillSetStatus', { name: 'rule-3', status: 0 });
  for (const name of agents) await hub.admin.call('agentAdd', { name, app: 'audit' });

  const page = await kit.open(hub, '/agent/apps');
  await tick(page, 'Inject rule-2 into reviewer-2').check();
  await textOf(page.locator('tbody')).toMatch(/Missing[^]*Off[^]*No such file[^]*Does not fit/);
  await photograph(page, 'apps-large');

  await page.getByRole('combobox', { name: 'Add a skill' }).fill('audit-knowledge');
  await page.getByRole('option', { name: 'audit-knowledge-injection' }).click();
  const focused = () => page.locator(':focus').getAttribute('aria-label');
  await expect.poll(focused).toBe('Inject audit-knowledge-injection into reviewer-1');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowRight');
  await expect.poll(focused).toBe('Inject rule-300 into reviewer-2');
});
