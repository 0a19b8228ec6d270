import { skillMd } from '@skillhub/testkit';
import { test } from 'vitest';
import { photograph } from './support/photograph';
import { SAMPLE_REPOSITORY } from './support/sample-repository';
import { button, card, dialog, field, findSkills, link, logIn, say, tab, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

async function sampleHub() {
  const hub = await kit.hubWithModel();
  await hub.admin.call('skillInstall', { url: kit.git.commit('acme/skills', SAMPLE_REPOSITORY).url, skills: '*' });
  await hub.admin.call('skillSetStatus', { name: 'onboarding-plan', status: 0 });
  await hub.admin.call('agentAdd', {
    name: 'Release writer',
    description: 'Writes what ships with a version',
    systemPrompt: 'You write for customers. Be brief and concrete.',
    skills: ['release-notes', 'code-review', 'save-report', 'onboarding-plan'],
  });
  await hub.admin.call('agentAdd', { name: 'Support desk', skills: '*' });
  return hub;
}

test('the pages of a fresh server fit, in each language and theme', async () => {
  const hub = await kit.hub({ SKILLHUB_SKILLS_DIR: '' });
  const page = await kit.visit(`${hub.url}/setup#token=example`);
  await field(page, 'Password').waitFor();
  await photograph(page, 'setup');
  await page.goto(hub.url);
  await field(page, 'Password').waitFor();
  await photograph(page, 'login');
  await logIn(page);
  await page.getByRole('region', { name: 'Get started' }).waitFor();
  await photograph(page, 'skills-fresh');
  await link(page, 'Agents').click();
  await page.getByText('No agents yet').waitFor();
  await photograph(page, 'agents-empty');
  await link(page, 'Chat').click();
  await button(page, 'Make an agent').waitFor();
  await photograph(page, 'chat-no-agent');
  await hub.admin.call('agentAdd', { name: 'Helper', skills: '*' });
  await button(page, 'Ollama').click();
  await photograph(page, 'chat-no-model');
});

test('the install dialog fits, in each language and theme', async () => {
  const hub = await kit.hub();
  await hub.admin.call('skillCreate', { name: 'code-review', content: skillMd('code-review') });
  const page = await kit.open(hub, '/agent/skills?dialog=install');
  await findSkills(page, kit.git.url('acme/missing'));
  await page.getByRole('alert').waitFor();
  await photograph(page, 'install-source');
  await findSkills(page, kit.git.stalledUrl);
  await page.getByRole('progressbar').waitFor();
  await photograph(page, 'install-progress');
  await button(page, 'Cancel').click();
  await findSkills(page, kit.git.commit('acme/skills', SAMPLE_REPOSITORY).url);
  await tick(page, 'Install release-notes').waitFor();
  await photograph(page, 'install-pick');
  await dialog(page).getByRole('button', { name: 'release-notes' }).click();
  await page.getByText('Files to include').click();
  await photograph(page, 'install-preview');
  await button(page, 'Install 7 skills').click();
  await button(page, 'Done').waitFor();
  await photograph(page, 'install-tally');
});

test('the library and the drawer fit, in each language and theme', async () => {
  const page = await kit.open(await sampleHub(), '/agent/skills');
  await button(page, 'Hide this guide').click();
  await tick(page, 'Select code-review').check();
  await photograph(page, 'skills');
  await button(page, 'Give to an agent').click();
  await page.getByRole('radiogroup').waitFor();
  await photograph(page, 'assign');
  await button(page, 'Cancel').click();
  await button(page, 'Clear selection').click();
  await button(page, 'New skill').click();
  await field(page, 'Name').waitFor();
  await photograph(page, 'skill-new');
  await button(page, 'Cancel').click();

  await button(page, 'release-notes').click();
  await page.locator('.hljs-comment').waitFor();
  await photograph(page, 'drawer-instructions');
  for (const name of ['Files', 'Details', 'Agents']) {
    await tab(page, name).click();
    await photograph(page, `drawer-${name.toLowerCase()}`);
  }
  await button(page, 'Edit').click();
  await field(page, 'SKILL.md').waitFor();
  await photograph(page, 'skill-edit');
  await button(page, 'Cancel').click();
  await button(page, 'Close').click();
  await card(page, 'incident-report').click();
  await tab(page, 'Diagnostics').click();
  await photograph(page, 'drawer-diagnostics');
});

test('agents, chat and settings fit, in each language and theme', async () => {
  const hub = await sampleHub();
  const page = await kit.open(hub, '/agent/agents');
  await page.getByRole('link', { name: 'Release writer' }).click();
  await photograph(page, 'agent-setup');
  await tab(page, 'Prompt preview').click();
  await photograph(page, 'agent-preview');
  await tab(page, 'Try a tool').click();
  await page.getByRole('textbox', { name: /name$/ }).fill('release-notes');
  await button(page, 'Run').click();
  await page.getByRole('region', { name: 'Result' }).waitFor();
  await photograph(page, 'agent-tool');

  await button(page, 'Chat').click();
  await field(page, 'Message').waitFor();
  await photograph(page, 'chat-new');
  kit.model.script = ({ last }) => {
    if (last.role === 'tool')
      return { text: '## Version 2.3\n\n- **Added:** export to `CSV`.\n- **Fixed:** dates keep their time zone.' };
    if (last.text.includes('shorter')) return { status: 402, error: 'The account is out of credit.' };
    return { tool: 'read_skill', args: { name: 'release-notes' } };
  };
  await say(page, 'Write the notes for version 2.3');
  await textOf(page.getByRole('log')).toContain('time zone');
  await say(page, 'Now make them shorter');
  await button(page, 'Retry').waitFor();
  await photograph(page, 'chat');

  await link(page, 'Settings').click();
  await button(page, 'Add a provider').waitFor();
  await photograph(page, 'settings-models');
  await tab(page, 'Git hosts').click();
  await photograph(page, 'settings-hosts');
  await tab(page, 'Users').click();
  await photograph(page, 'settings-users');
  await button(page, 'Add a user').click();
  await photograph(page, 'user-new');
});
