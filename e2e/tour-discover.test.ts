import { skillMd } from '@skillhub/testkit';
import { test } from 'vitest';
import { answerAsGitHub, OFFICE_SKILLS } from './support/discover';
import { photograph } from './support/photograph';
import { button, card, dialog, field, group, tab } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

test('Discover fits, in each language and theme', async () => {
  const hub = await kit.hub();
  await hub.admin.call('skillCreate', { name: 'tidy', content: skillMd('tidy') });
  const page = await kit.open(hub, '/agent/skills');
  await photograph(page, 'discover-entry');
  await button(page, 'Discover').click();
  await group(page, 'obra/superpowers').waitFor();
  await photograph(page, 'discover-empty');
  await button(page, 'Add a source').click();
  await dialog(page).getByText('More options').click();
  await photograph(page, 'discover-add');
  await button(page, 'Cancel').click();

  answerAsGitHub(kit.git, 'acme/kitchen');
  await hub.admin.call('githubSave', { enabled: true, server: kit.git.origin });
  await hub.admin.call('outsideSubscribe', { url: kit.git.commit('acme/office', OFFICE_SKILLS).url });
  await hub.admin.call('outsideSubscribe', { url: kit.git.url('acme/missing') });
  await card(page, 'pdf').waitFor();
  await photograph(page, 'discover');
  await card(page, 'pdf').click();
  await button(page, 'Install').waitFor();
  await photograph(page, 'discover-skill');
  await button(dialog(page), 'Close').click();
  await card(page, 'tidy').click();
  await tab(page, 'Vetting').click();
  await photograph(page, 'discover-vetting');
  await tab(page, 'Files').click();
  await dialog(page).getByText('run.sh').click();
  await photograph(page, 'discover-files');
  await button(dialog(page), 'Close').click();

  await hub.admin.call('outsideSubscribe', { url: kit.git.stalledUrl, wait: false });
  await tab(page, 'Sources').click();
  await photograph(page, 'discover-sources');
  await button(page, 'Find on GitHub').click();
  await field(page, 'A few words about what you need').fill('baking');
  await button(page, 'Search GitHub').click();
  await group(page, 'acme/kitchen').waitFor();
  await photograph(page, 'discover-github');
});
