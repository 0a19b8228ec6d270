import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { liveText } from './support/changes';
import { answerAsGitHub, OFFICE_SKILLS } from './support/discover';
import { button, card, cardNames, dialog, field, group, link, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

test('an admin subscribes, searches, reads a skill and installs what was shown', async () => {
  const hub = await kit.hub();
  const { url } = kit.git.commit('acme/office', OFFICE_SKILLS);
  const page = await kit.open(hub, '/agent/skills');
  await button(page, 'Discover').click();
  await group(page, 'anthropics/skills').waitFor();
  await button(page, 'Add a source').click();
  await field(page, 'Address').fill(url);
  await page.keyboard.press('Enter');
  await textOf(group(page, 'acme/office')).toContain('3 skills');

  await tab(page, 'Skills').click();
  await field(page, 'Search by what you need').fill('rotate documents');
  await cardNames(page).toEqual(['pdf']);
  await card(page, 'pdf').click();
  await textOf(dialog(page)).toContain("Apache-2.0, in the repository's LICENSE");
  expect(page.url()).not.toContain('rotate');
  await tab(page, 'Files').click();
  await dialog(page).getByText('scripts/merge.py').click();
  await textOf(dialog(page)).toContain('print("merged")');

  kit.git.commit('acme/office', { 'pdf/SKILL.md': skillMd('pdf', { body: 'Rewritten.' }) });
  await hub.admin.call('outsideRefresh', {});
  await button(dialog(page), 'Install').click();
  await textOf(dialog(page).getByRole('alert')).toContain('has changed since you looked');
  expect(await hub.admin.call('skillMetas')).toEqual([]);
  await button(page, 'Look at it again').click();
  await expect.poll(() => dialog(page).getByText('scripts/merge.py').count()).toBe(0);
  await button(dialog(page), 'Install').click();
  await link(dialog(page), 'pdf').waitFor();
  expect(await liveText(hub, 'pdf')).toContain('Rewritten.');
});

test('a pasted command whose host is not allowed leads to Settings with that host', async () => {
  const page = await kit.open(await kit.hub(), '/agent/discover?dialog=add');
  const origin = kit.git.origin.replace('127.0.0.1', 'localhost');
  await field(page, 'Address').fill(`npx skills add ${origin}/docs`);
  await page.keyboard.press('Enter');
  const href = await link(page, 'Allow this host in Settings').getAttribute('href');
  expect(new URL(href ?? '', origin).searchParams.get('host')).toBe(origin);
});

test('a name that is taken needs a choice, and unsubscribing keeps what was installed', async () => {
  const hub = await kit.hub();
  await hub.admin.call('skillCreate', { name: 'slides', content: skillMd('slides', { body: 'Ours.' }) });
  await hub.admin.call('outsideSubscribe', { url: kit.git.commit('acme/namesake', OFFICE_SKILLS).url });
  const page = await kit.open(hub, '/agent/discover');
  await card(page, 'slides').click();
  expect(await button(dialog(page), 'Install').isDisabled()).toBe(true);
  await dialog(page).getByText('Keep both').click();
  await field(page, 'New name (optional)').fill('decks');
  await button(dialog(page), 'Install').click();
  await link(dialog(page), 'decks').waitFor();
  await button(dialog(page), 'Close').click();

  await tab(page, 'Sources').click();
  await button(page, 'Unsubscribe').click();
  await button(dialog(page), 'Unsubscribe').click();
  await page.getByText('Look beyond your library').waitFor();
  expect([await liveText(hub, 'slides'), await liveText(hub, 'decks')].join()).toMatch(/Ours\..*Body of slides/s);
});

test('an operator pages through the skills, sees a failed refresh, and is offered no action', async () => {
  const hub = await kit.hub();
  const many = Array.from({ length: 31 }, (_, at) => [`s${at + 10}/SKILL.md`, skillMd(`s${at + 10}`)]);
  await hub.admin.call('outsideSubscribe', { url: kit.git.commit('acme/many', Object.fromEntries(many)).url });
  await hub.addUser('operator');
  const page = await kit.open(hub, '/agent/discover', 'operator');
  await page.getByLabel('Go to next page').click();
  await cardNames(page).toEqual(['s40']);
  await card(page, 's40').click();
  await textOf(dialog(page)).toContain('Body of s40.');
  expect(await button(page, 'Install').count()).toBe(0);
  await button(dialog(page), 'Close').click();

  kit.git.intercept = (_, response) => Boolean(response.writeHead(503).end());
  await hub.admin.call('outsideRefresh', {});
  await link(page, 'See the sources').click();
  await textOf(group(page, 'acme/many')).toContain('Still listed as it was');
  expect(await page.getByRole('button', { name: /Refresh|subscribe|Add a source|GitHub/i }).count()).toBe(0);
});

test('GitHub is searched only after opting in, and what it finds can be subscribed to', async () => {
  const hub = await kit.hub();
  kit.git.commit('acme/kitchen', { 'SKILL.md': skillMd('bread') });
  const searches = answerAsGitHub(kit.git, 'acme/kitchen');
  const page = await kit.open(hub, '/agent/discover');
  await button(page, 'Find on GitHub').click();
  await dialog(page).getByText('Token and server').click();
  await field(page, 'GitHub, or your GitHub Enterprise Server').fill(kit.git.origin);
  await button(page, 'Use GitHub').click();
  await field(page, 'A few words about what you need').fill('baking');
  await textOf(dialog(page)).toContain(`These words go to ${new URL(kit.git.origin).host}`);
  expect(searches).toEqual([]);
  await button(page, 'Search GitHub').click();
  await button(group(page, 'acme/kitchen'), 'Subscribe').click();
  await textOf(card(page, 'bread')).toContain('1,280');
  expect(searches).toEqual([expect.stringContaining('baking')]);
});
