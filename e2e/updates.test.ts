import type { RepoFiles } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { liveText, stepsMd, stepsSkill, SUSPECT_SCRIPT } from './support/changes';
import { addedLines, button, card, dialog, group, link, removedLines, retype, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
let repositories = 0;

async function installed(files: RepoFiles) {
  const hub = await kit.hub();
  const repository = `acme/skills-${repositories++}`;
  await hub.admin.call('skillInstall', { url: kit.git.commit(repository, files).url, skills: '*' });
  return { hub, push: (next: RepoFiles) => kit.git.commit(repository, next) };
}

test('case 21: an update shows its diff first, and keeps local edits and added files', async () => {
  const { hub, push } = await installed(stepsSkill('tea'));
  const edits = [
    { path: 'SKILL.md', content: stepsMd('tea', { 3: 'Ours.' }) },
    { path: 'templates/ours.md', content: 'Kept' },
  ];
  await hub.admin.call('skillSave', { name: 'tea', edits });
  push(stepsSkill('tea', { 30: 'Theirs.' }));
  const page = await kit.open(hub, '/agent/updates');
  await textOf(group(page, 'tea')).toContain('Not checked');

  await button(page, 'Check now').click();
  await textOf(link(page, 'Updates')).toContain('1');
  await link(page, 'Skills').click();
  await textOf(card(page, 'tea')).toContain('Update');
  await button(page, 'tea').click();
  await button(page, 'See the changes').click();
  await addedLines(page).toBe('Theirs.');
  await removedLines(page).toBe('Step 30.');

  push(stepsSkill('tea', { 30: 'Unseen.' }));
  await button(dialog(page), 'Update').click();
  await addedLines(page).toBe('Unseen.');
  expect(await liveText(hub, 'tea')).toContain('Step 30.');
  await button(dialog(page), 'Update').click();
  await textOf(dialog(page)).toContain('Current');
  expect(await liveText(hub, 'tea')).toMatch(/Ours\.[^]*Unseen\./);
  expect(await liveText(hub, 'tea', 'templates/ours.md')).toBe('Kept');
});

test('case 21: a conflict leaves the live revision alone until each file is settled', async () => {
  const notes = (text: string) => ({ 'skills/tea/a.md': text, 'skills/tea/b.md': text });
  const { hub, push } = await installed({ ...stepsSkill('tea'), ...notes('base') });
  const edits = [
    { path: 'SKILL.md', content: stepsMd('tea', { 3: 'Ours.' }) },
    ...['a.md', 'b.md'].map((path) => ({ path, content: 'ours' })),
  ];
  await hub.admin.call('skillSave', { name: 'tea', edits });
  push({ ...stepsSkill('tea', { 3: 'Theirs.' }), ...notes('theirs') });
  const page = await kit.open(hub, '/agent/updates');
  await button(page, 'Check now').click();
  await button(page, 'See the changes').click();
  await button(page, 'Send to the inbox').click();

  const settle = (path: string, way: string) => page.getByRole('radiogroup', { name: path }).getByLabel(way).check();
  await settle('a.md', 'Keep ours');
  await settle('b.md', "Take the source's");
  await settle('SKILL.md', 'Edit the merged text');
  await textOf(page.locator('.code')).toMatch(/<{7}[^]*Ours\.[^]*Theirs\./);
  expect(await button(page, 'Finish the update').isDisabled()).toBe(true);
  expect(await liveText(hub, 'tea')).not.toContain('Theirs.');

  await retype(page, 'SKILL.md', stepsMd('tea', { 3: 'Both.' }));
  await button(page, 'Finish the update').click();
  await expect.poll(() => liveText(hub, 'tea')).toContain('Both.');
  expect([await liveText(hub, 'tea', 'a.md'), await liveText(hub, 'tea', 'b.md')]).toEqual(['ours', 'theirs']);
});

test('case 25: a source that can no longer be read is a failed check, with the last success', async () => {
  const { hub } = await installed(stepsSkill('tea'));
  const page = await kit.open(hub, '/agent/updates');
  await button(page, 'Check now').click();
  await textOf(group(page, 'tea')).toContain('Current');

  kit.git.intercept = (_, response) => Boolean(response.writeHead(401).end());
  await button(page, 'Check now').click();
  await textOf(group(page, 'tea')).toMatch(/Check failed[^]*Last successful check/);
  await textOf(page.getByRole('main')).not.toContain('Current');
});

test('case 37: updating all holds the one with a finding, and a moved skill is followed only when told', async () => {
  const { hub, push } = await installed({
    ...stepsSkill('clean'),
    ...stepsSkill('risky'),
    ...stepsSkill('moved'),
    ...stepsSkill('gone'),
  });
  push({
    ...stepsSkill('clean', { 1: 'New.' }),
    ...stepsSkill('risky', { 1: 'New.' }),
    'skills/risky/run.sh': { executable: SUSPECT_SCRIPT },
    'elsewhere/moved/SKILL.md': stepsMd('moved'),
  });
  const page = await kit.open(hub, '/agent/updates');
  await button(page, 'Check now').click();
  await textOf(group(page, 'gone')).toContain('Gone from its source');
  await button(page, 'Follow the move').click();
  await button(dialog(page), 'Update').click();
  await textOf(group(page, 'moved')).toContain('Current');

  await button(page, 'Update all').click();
  await button(dialog(page), 'risky').click();
  await textOf(dialog(page)).toMatch(/New findings[^]*run\.sh, line 2[^]*Has the scripts[^]*2 files changed/);
  await button(page, 'Update 2 skills').click();
  await textOf(dialog(page)).toMatch(/1 of 2 updated\s+Held 1\s+Updated 1/);
  expect(await liveText(hub, 'clean')).toContain('New.');
  expect(await liveText(hub, 'risky')).not.toContain('New.');

  await link(dialog(page), 'Open in the inbox').click();
  await button(page, 'Reject').click();
  await textOf(page.getByRole('main')).toContain('Rejected by admin');
  expect(await liveText(hub, 'risky')).not.toContain('New.');
});
