import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { liveText, stepsMd } from './support/changes';
import { addedLines, button, dialog, field, group, removedLines, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

test('each revision shows its diff, hidden characters and modes included, and one click rolls back', async () => {
  const hub = await kit.hub();
  const { id } = await hub.admin.call('skillCreate', { name: 'tea', content: stepsMd('tea') });
  await hub.admin.call('skillSave', { name: 'tea', edits: [{ path: 'hi.sh', content: 'echo hi\n' }] });
  const edits = [
    { path: 'SKILL.md', content: stepsMd('tea', { 5: 'Ste\u200bep.' }) },
    { path: 'hi.sh', executable: true },
    { path: 'logo', base64: 'AP8A' },
  ];
  await hub.admin.call('skillSave', { name: 'tea', edits });
  const page = await kit.open(hub, `/agent/skills?skill=${id}&tab=history`);

  await group(page, 'Revision 3').getByRole('button').click();
  await addedLines(page).toBe('Ste•ep.');
  await removedLines(page).toBe('Step 5.');
  await textOf(group(page, 'Revision 3')).toMatch(/admin[^]*hi\.sh\s+Executable[^]*logo\s+Added[^]*Not a text file/);

  await button(group(page, 'Revision 1'), 'Roll back').click();
  await textOf(group(page, 'Revision 4')).toMatch(/Live\s+Rolled back to revision 1/);
  expect(await liveText(hub, 'tea')).toContain('Step 5.');
});

test('an uninstall names what depends on the skill, and the trash restores it under an alias', async () => {
  const hub = await kit.hub();
  const { id } = await hub.admin.call('skillCreate', { name: 'tea', content: stepsMd('tea') });
  await hub.admin.call('skillCreate', { name: 'party', content: skillMd('party', { extra: 'depends_on: [tea]' }) });
  await hub.admin.call('agentAdd', { name: 'Scribe', skills: ['tea'] });
  const page = await kit.open(hub, `/agent/skills?skill=${id}`);
  await button(page, 'Uninstall').click();
  await textOf(dialog(page)).toMatch(/Scribe[^]*party/);
  await button(dialog(page), 'Uninstall').click();

  await button(page, 'Trash').click();
  await group(page, 'tea').waitFor();
  await hub.admin.call('skillCreate', { name: 'tea', content: skillMd('tea') });
  await button(group(page, 'tea'), 'Restore').click();
  await field(page, 'Restore it under the name').fill('old-tea');
  await page.keyboard.press('Enter');
  await page.getByText('The trash is empty').waitFor();
  expect(await hub.admin.call('agentList')).toMatchObject([{ skills: ['old-tea'] }]);
});
