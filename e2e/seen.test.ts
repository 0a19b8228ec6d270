import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { photograph } from './support/photograph';
import { button, dialog, field, findSkills, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const INSTALL = '/agent/skills?dialog=install';
const skill = (name, extra = '', body = undefined) => ({ [`skills/${name}/SKILL.md`]: skillMd(name, { extra, body }) });

async function withClerk() {
  const hub = await kit.hub();
  const { id } = await hub.admin.call('agentAdd', { name: 'clerk', app: 'shop', skills: [] });
  return { hub, prompt: async () => (await hub.admin.call('agentContext', { id })).systemPrompt };
}

test('a skill comes with what it needs, ticked, and the dialog says which agent gains', async () => {
  const { hub, prompt } = await withClerk();
  const { url } = kit.git.commit('acme/shop', {
    ...skill('refunds', 'depends_on: [prices, tax-tables]\ninject_to: [clerk]'),
    ...skill('prices', 'depends_on: [glossary]'),
    ...skill('glossary', 'depends_on: [prices]'),
    ...skill('unrelated'),
  });
  const page = await kit.open(hub, INSTALL);
  await findSkills(page, `${url.replace(/\.git$/, '')}/tree/main/skills/refunds`);
  await textOf(dialog(page)).toMatch(/1 dependency missing[^]*Needed by prices[^]*3 of 3 ticked/);
  await textOf(dialog(page)).toContain('The agent clerk gets glossary, prices, and refunds in its prompt.');
  await photograph(page, 'install-dependencies');

  await tick(page, 'Install glossary').uncheck();
  await textOf(dialog(page).getByRole('alert')).toContain('glossary is needed, but not ticked.');
  await photograph(page, 'install-dependency-left-out');
  await button(page, 'Tick what is needed').click();
  await textOf(dialog(page)).toContain('3 of 3 ticked');

  await tick(page, 'Tick all shown').uncheck();
  await textOf(dialog(page)).toContain('0 of 3 ticked');
  await tick(page, 'Install refunds').check();
  await button(page, 'Install 3 skills').click();
  await textOf(dialog(page)).toContain('Installed 3 of 3');
  expect(await prompt()).toMatch(/Body of glossary[^]*Body of prices[^]*Body of refunds/);
});

test('an alias that fills a gap is pointed out as it is typed', async () => {
  const hub = await kit.hub();
  await hub.admin.call('skillCreate', { name: 'tea', content: skillMd('tea', { extra: 'depends_on: [water]' }) });
  const page = await kit.open(hub, INSTALL);
  await findSkills(page, kit.git.commit('acme/alias', skill('tea')).url);
  await page.getByLabel('What to do with skills/tea').getByText('Keep both').click();
  await textOf(dialog(page)).not.toContain('widens');
  await field(page, 'New name (optional)').fill('Water');
  await textOf(dialog(page)).toContain('It becomes the “water” needed by tea');
});

test('the update preview, Update all and the inbox each say what widens', async () => {
  const { hub, prompt } = await withClerk();
  const push = (files) => kit.git.commit('acme/updates', files);
  await hub.admin.call('skillInstall', { url: push({ ...skill('refunds'), ...skill('prices') }).url, skills: '*' });
  const refunds = skill('refunds', 'inject_to: [clerk]\ndepends_on: [prices]');
  push({ ...refunds, ...skill('prices') });
  const GAIN = 'The agent clerk gets prices and refunds in its prompt.';

  const [{ proposalId }] = await hub.admin.call('skillUpdateAll', { skills: [{ name: 'refunds' }] });
  const page = await kit.open(hub, '/agent/inbox');
  await page.getByRole('main').getByText('refunds').first().click();
  await textOf(page.getByRole('main')).toContain('no admin was shown that');
  await textOf(page.getByRole('main')).toContain(GAIN);
  await photograph(page, 'inbox-reach');
  await hub.admin.call('proposalReject', { id: proposalId });

  push({ ...refunds, ...skill('prices', '', 'New prices.') });
  await page.goto(`${hub.url}/agent/updates`);
  await button(page, 'Check now').click();
  await page.getByRole('group', { name: 'refunds' }).getByRole('button', { name: 'See the changes' }).click();
  await textOf(dialog(page)).toContain(GAIN);
  await photograph(page, 'update-reach');
  await button(dialog(page), 'Cancel').click();

  await textOf(page.getByRole('main')).toContain('Update available 2');
  await button(page, 'Update all').click();
  await textOf(dialog(page)).toContain(GAIN);
  await photograph(page, 'update-all-reach');
  expect(await prompt()).not.toContain('refunds');
  await button(page, 'Update 2 skills').click();
  await textOf(dialog(page)).toContain('2 of 2 updated');
  expect(await prompt()).toMatch(/New prices[^]*Body of refunds/);
});
