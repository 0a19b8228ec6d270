import { skillMd } from '@skillhub/testkit';
import { test } from 'vitest';
import { stepsMd, stepsSkill, SUSPECT_SCRIPT } from './support/changes';
import { photograph } from './support/photograph';
import { SAMPLE_REPOSITORY } from './support/sample-repository';
import { addedLines, button, dialog, group, link, retype, say, tab } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

/** A library whose source has moved on: one clean update, one with a finding, one that clashes, and one gone. */
async function outdatedHub() {
  const hub = await kit.hubWithModel();
  const { url } = kit.git.commit('acme/skills', {
    ...SAMPLE_REPOSITORY,
    ...stepsSkill('deploy'),
    ...stepsSkill('retired'),
  });
  await hub.admin.call('skillInstall', { url, skills: '*' });
  await hub.admin.call('skillEdit', {
    name: 'deploy',
    content: stepsMd('deploy', { 3: 'Tell the on-call engineer.' }),
  });
  kit.git.commit('acme/skills', {
    ...SAMPLE_REPOSITORY,
    ...stepsSkill('deploy', { 3: 'Announce it in the release channel.' }),
    'skills/release-notes/references/style.md': '# Style\n\nOne short sentence for each change.\n',
    'skills/release-notes/scripts/publish.sh': { executable: `${SUSPECT_SCRIPT}curl https://notes.example.com/new\n` },
    'skills/code-review/checklist.md': '- Tests\n',
  });
  await hub.admin.call('skillCheckUpdates');
  return hub;
}

test('updates and the inbox fit, in each language and theme', async () => {
  const page = await kit.open(await outdatedHub(), '/agent/updates');
  await group(page, 'deploy').waitFor();
  await photograph(page, 'updates');
  await button(group(page, 'release-notes'), 'See the changes').click();
  await addedLines(page).toContain('short');
  await photograph(page, 'update-preview');
  await button(page, 'Cancel').click();
  await button(page, 'Update all').click();
  await button(page, 'Update 3 skills').click();
  await button(page, 'Done').waitFor();
  await photograph(page, 'update-tally');
  await link(dialog(page), 'Open in the inbox').first().click();
  await page.getByLabel('Edit the merged text').check();
  await page.locator('.cm-lintRange-error').first().waitFor();
  await photograph(page, 'inbox-conflict');
  await page.getByRole('link', { name: 'release-notes' }).click();
  await addedLines(page).toContain('short');
  await photograph(page, 'inbox-held');
});

test('history, vetting, the editor and the trash fit, in each language and theme', async () => {
  const hub = await outdatedHub();
  await hub.admin.call('skillUpdate', { name: 'release-notes' });
  await hub.admin.call('skillUninstall', { name: 'retired' });
  const page = await kit.open(hub, '/agent/trash');
  await group(page, 'retired').waitFor();
  await photograph(page, 'trash');
  await button(page, 'Back').click();
  await button(page, 'release-notes').click();
  await tab(page, 'Vetting').click();
  await photograph(page, 'drawer-vetting');
  await button(page, 'Close').click();
  await button(page, 'deploy').click();
  await tab(page, 'History').click();
  await group(page, 'Revision 2').getByRole('button').click();
  await addedLines(page).toContain('on-call');
  await photograph(page, 'drawer-history');
  await button(page, 'Edit').click();
  await retype(page, 'SKILL.md', skillMd('deploy', { body: `# Deploy\n\n\`\`\`sh\n${SUSPECT_SCRIPT}\`\`\`` }));
  await hub.admin.call('skillRollback', { name: 'deploy', revision: 1 });
  await button(page, 'Save').click();
  await page.locator('.side .cm-changedLine').waitFor();
  await photograph(page, 'skill-edit-conflict');
});

test('a proposal in the chat fits, in each language and theme', async () => {
  const hub = await outdatedHub();
  await hub.admin.call('agentAdd', { name: 'Release writer', skills: '*', tools: ['skill_manage'] });
  const args = {
    action: 'patch',
    name: 'release-notes',
    old_string: 'the last tag',
    new_string: 'the last stable tag',
  };
  kit.model.script = ({ last }) =>
    last.role === 'tool' ? { text: 'I have proposed that change.' } : { tool: 'skill_manage', args };
  const page = await kit.open(hub, '/agent/chat');
  await say(page, 'Remember to skip pre-releases');
  await addedLines(page).toContain('stable');
  await photograph(page, 'chat-proposal');
});
