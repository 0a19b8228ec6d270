import { createHash } from 'node:crypto';
import { skillMd } from '@skillhub/testkit';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { liveText, SUSPECT_SCRIPT } from './support/changes';
import { addedLines, button, dialog, field, retype, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

async function openEditor(files: Record<string, string> = {}) {
  const hub = await kit.hub();
  const { id } = await hub.admin.call('skillCreate', { name: 'tea', content: skillMd('tea', { body: 'FIRST' }) });
  const write = (texts: typeof files) =>
    hub.admin.call('skillSave', {
      name: 'tea',
      edits: Object.entries(texts).map(([path, content]) => ({ path, content })),
    });
  await write(files);
  const page = await kit.open(hub, `/agent/skills?skill=${id}&dialog=edit`);
  await field(page, 'SKILL.md').waitFor();
  return { hub, id, page, write };
}

async function givePath(page: Page, path: string) {
  await field(page, 'Path').fill(path);
  await page.keyboard.press('Enter');
}

test('files are added, renamed, removed and made executable in one save, and bytes and line ends are kept', async () => {
  const { hub, id, page } = await openEditor({
    'old.md': 'Old',
    'dos.txt': '\uFEFFa\r\nb',
    'mixed.txt': 'a\r\nb\nc',
    'junk.md': 'x',
  });
  for (const path of ['dos.txt', 'mixed.txt']) {
    await button(dialog(page), path).click();
    await field(page, path).press('ControlOrMeta+End');
    await page.keyboard.type('\nz');
  }
  await button(dialog(page), 'junk.md').click();
  await button(page, 'Remove this file').click();
  await button(page, 'Remove').click();
  await button(dialog(page), 'old.md').click();
  await button(page, 'Rename or move').click();
  await givePath(page, 'dos.txt');
  await textOf(page.getByRole('alert')).toContain('already has that path');
  await givePath(page, 'references/new.md');
  await button(page, 'New file').click();
  await givePath(page, 'hi.sh');
  await retype(page, 'hi.sh', 'echo hi');
  await tick(page, 'Executable').check();
  const buffer = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Add a file from disk').click()]);
  await chooser.setFiles({ name: 'logo', mimeType: 'application/octet-stream', buffer });
  await button(page, 'OK').click();
  await button(page, 'Save').click();

  const hash = (bytes: string | Buffer) => createHash('sha256').update(bytes).digest('hex');
  await expect
    .poll(async () => (await hub.admin.call('skillInfo', { id })).files)
    .toMatchObject([
      { path: 'SKILL.md' },
      { path: 'dos.txt', sha256: hash('\uFEFFa\r\nb\r\nz') },
      { path: 'hi.sh', sha256: hash('echo hi'), executable: true },
      { path: 'logo', sha256: hash(buffer) },
      { path: 'mixed.txt', sha256: hash('a\r\nb\nc\nz') },
      { path: 'references/new.md', sha256: hash('Old') },
    ]);
});

test('a fault is marked and blocks saving, the preview follows, Ctrl-S saves, and leaving asks first', async () => {
  const { hub, page } = await openEditor();
  await retype(page, 'SKILL.md', '---\nname: tea\ndescription: Steps: boil, pour\n---\nBrew');
  await textOf(page.locator('.cm-lintRange-error')).toBe('description: Steps: boil, pour');
  expect(await button(page, 'Save').isDisabled()).toBe(true);

  for (const word of ['SECOND', 'THIRD']) {
    await retype(page, 'SKILL.md', skillMd('tea', { body: `**${word}**` }));
    await textOf(page.getByRole('region', { name: 'Preview' }).locator('strong')).toBe(word);
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => liveText(hub, 'tea')).toContain(word);
  }

  await page.keyboard.type('more');
  await page.keyboard.press('Escape');
  await button(page, 'Discard').click();
  await field(page, 'SKILL.md').waitFor({ state: 'detached' });
  expect(await liveText(hub, 'tea')).not.toContain('more');
});

test('case 34: the later of two editors keeps their text, and sees the other change before saving', async () => {
  const { hub, page, write } = await openEditor();
  await retype(page, 'SKILL.md', skillMd('tea', { body: 'MINE' }));
  await write({ 'SKILL.md': skillMd('tea', { body: 'THEIRS' }), 'notes.md': 'Kept' });
  await button(page, 'Save').click();

  await addedLines(page).toContain('THEIRS');
  await textOf(page.locator('.code')).toContain('MINE');
  expect(await liveText(hub, 'tea')).toContain('THEIRS');
  await button(page, 'Save mine over it').click();
  await expect.poll(() => liveText(hub, 'tea')).toContain('MINE');
  expect(await liveText(hub, 'tea', 'notes.md')).toBe('Kept');
});

test('case 37: an edit with a serious finding is marked at its line, and its save is held', async () => {
  const { hub, page } = await openEditor({ 'run.sh': 'echo hi\n' });
  await button(dialog(page), 'run.sh').click();
  await retype(page, 'run.sh', SUSPECT_SCRIPT);
  await textOf(page.locator('.cm-lintRange-error')).toContain('base64 -d');
  await button(page, 'Save').click();
  await button(page, 'Review it').click();
  await textOf(page.getByRole('main')).toContain('Held change');
  expect(await liveText(hub, 'tea', 'run.sh')).toBe('echo hi\n');
});
