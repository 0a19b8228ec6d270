import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { photograph } from './support/photograph';
import { button, field, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

test('giving an agent an app shows where each part of its prompt comes from, and what is missing', async () => {
  const hub = await kit.hub();
  const profile = { skills: { rules: { inject_to: ['Auditor'], files: ['limits.md', 'cases.md'] } } };
  const { url } = kit.git.commit('acme/audit', {
    'p/SKILL.md': skillMd('audit-knowledge-injection'),
    'p/references/injection_profile.json': JSON.stringify(profile),
    'rules/SKILL.md': skillMd('rules', { extra: 'depends_on: [terms, rates]' }),
    'rules/references/limits.md': 'Meals are capped at 40 a day.',
    'rules/references/cases.md': 'A long case.\n'.repeat(6000),
    'terms/SKILL.md': skillMd('terms'),
  });
  await hub.admin.call('skillInstall', { url, skills: '*' });
  const { id } = await hub.admin.call('agentAdd', { name: 'Auditor', systemPrompt: 'Check each claim.' });
  const page = await kit.open(hub, `/agent/agents?id=${id}`);

  await field(page, 'App').fill('audit');
  await button(page, 'Save').click();
  await textOf(page.getByRole('tabpanel')).toContain('Its profile is in audit-knowledge-injection.');
  await photograph(page, 'agent-app');
  await tab(page, 'Prompt preview').click();
  await textOf(page.getByRole('tabpanel')).toMatch(
    /"rates", which "rules" needs[^]*terms · instructions\s*Needed by rules\s*\d+ characters[^]*cases.md[^]*No room/,
  );
  await page.getByRole('button', { name: /limits\.md/ }).click();
  await textOf(page.locator('pre mark')).toMatch(/^<skill_file[^]*Meals are capped at 40 a day\.\s*<\/skill_file>$/);
  await photograph(page, 'agent-parts');
  await tab(page, 'Set-up').click();
  await field(page, 'Name').fill('Clerk');
  await textOf(page.getByRole('tabpanel')).toContain('will not follow a new name');
  await tab(page, 'Prompt preview').click();
  await textOf(page.locator('pre')).toMatch(/Check each claim\.\s*<\/Business_Context>\s*$/);
  expect((await hub.admin.call('agentInfo', { id })).app).toBe('audit');
});
