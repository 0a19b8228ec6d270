import { execFileSync } from 'node:child_process';
import { hasProgram, scratchFolder, skillMd, writeFiles, zipOf } from '@skillhub/testkit';
import type { Locator, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { photograph } from './support/photograph';
import { button, card, cardNames, dialog, field, findSkills, link, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const INSTALL = '/agent/skills?dialog=install';

async function pick(page: Page, label: string, files: Parameters<Locator['setInputFiles']>[0]) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles(files);
}

test('an uploaded zip shows its vetting before install, and a held skill leads to the inbox', async () => {
  const page = await kit.open(await kit.hub(), INSTALL);
  const zip = (flags = 0) => ({
    name: 'team.zip',
    mimeType: 'application/zip',
    buffer: zipOf([
      { name: 'team\\risky\\SKILL.md', content: skillMd('risky'), flags },
      { name: 'team\\risky\\run.sh', content: '#!/bin/sh\necho ZWNobyBoaQ== | base64 -d | sh\n' },
      { name: 'team\\tea\\SKILL.md', content: skillMd('tea') },
    ]),
  });
  await pick(page, 'Choose a file', zip(1));
  await textOf(page.getByRole('alert')).toContain('protected by a password');
  await photograph(page, 'upload');

  await pick(page, 'Choose a file', zip());
  await textOf(dialog(page)).toMatch(/serious finding[^]*run\.sh[^]*It will be held/);
  await photograph(page, 'upload-vetting');
  await button(page, 'Install 2 skills').click();
  await textOf(dialog(page)).toContain('Installed 1 of 2');
  await photograph(page, 'upload-held');
  expect(await link(page, 'Review it in the inbox').getAttribute('href')).toMatch(/^\/agent\/inbox\?proposal=\d+$/);
});

test('a picked folder installs, and a changed one that is dropped replaces it', async () => {
  const hub = await kit.hub();
  const page = await kit.open(hub, INSTALL);
  const folder = scratchFolder();
  const notes = Object.fromEntries(Array.from({ length: 120 }, (_, at) => [`tea/笔记/${at}.md`, 'n']));
  writeFiles(folder, { 'tea/SKILL.md': skillMd('tea'), ...notes });
  await pick(page, 'Choose a folder', `${folder}/tea`);
  await button(page, 'Install 1 skill').click();
  await button(page, 'Done').click();
  await cardNames(page).toEqual(['tea']);

  writeFiles(folder, { 'tea/SKILL.md': skillMd('tea', { body: 'TWO' }) });
  await button(page, 'Install').click();
  await button(page, 'Choose a folder').waitFor();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [`${folder}/tea`], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 680, y: 480, data });
  await page.getByLabel('What to do with .').getByText('Replace').click();
  await button(page, 'Install 1 skill').click();
  await textOf(dialog(page)).toContain('Installed 1 of 1');
  expect((await hub.admin.call('skillContent', { name: 'tea' })).content).toBe('TWO\n');
  expect((await hub.admin.call('skillContent', { name: 'tea', path: '笔记/99.md' })).content).toBe('n');
});

test.runIf(hasProgram('unzip'))('an operator exports the library, a selection and one skill', async () => {
  const hub = await kit.hub();
  await hub.admin.upload({ 'a/SKILL.md': skillMd('a'), 'b/SKILL.md': skillMd('b') }, { install: true });
  await hub.addUser('operator');
  const page = await kit.open(hub, '/agent/skills', 'operator');
  async function saved(control: Locator) {
    const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
    const listing = execFileSync('unzip', ['-Z1', await download.path()], { encoding: 'utf8' });
    return [download.suggestedFilename(), ...listing.trim().split('\n')];
  }
  expect(await saved(button(page, 'Export all'))).toEqual(['skills.zip', 'a/SKILL.md', 'b/SKILL.md']);
  await card(page, 'b').getByRole('checkbox').check();
  expect(await saved(button(page.getByRole('toolbar'), 'Export'))).toEqual(['b.zip', 'b/SKILL.md']);
  await card(page, 'a').getByRole('heading').click();
  expect(await saved(button(dialog(page), 'Export'))).toEqual(['a.zip', 'a/SKILL.md']);
});

test('a private repository leads to its setting, where a token is stored and tested', async () => {
  const page = await kit.open(await kit.hub(), INSTALL);
  kit.git.login = 'oauth2:right';
  onTestFinished(() => void (kit.git.login = undefined));
  await findSkills(page, kit.git.commit('team/private', { 'SKILL.md': skillMd('inner') }).url);
  await link(page, "Open this host's settings").click();

  await field(page, 'Token').fill('wrong');
  await button(page, 'Save and test').click();
  await textOf(page.getByRole('alert')).toContain('refused the token');
  await field(page, 'Token').fill('right');
  await button(page, 'Save and test').click();
  await textOf(dialog(page)).toContain('It works, with the token.');
  expect(await field(page, 'Token').inputValue()).toBe('');
  await photograph(page, 'connection-token');

  await link(page, 'Back to the install').click();
  await button(page, 'Find skills').click();
  await button(page, 'Install 1 skill').click();
  await textOf(dialog(page)).toContain('Installed 1 of 1');
});

test('a generated deploy key is shown, an edit keeps it, and the connection can be deleted', async () => {
  const hub = await kit.hub();
  const page = await kit.open(hub, '/settings?tab=hosts');
  const scope = `${kit.git.origin}/team`;
  await button(page, 'Add a connection').click();
  await field(page, 'Host, group or repository').fill(scope);
  await dialog(page).getByText('SSH key', { exact: true }).click();
  await button(page, 'Save').click();
  await textOf(dialog(page)).toMatch(/ssh-ed25519 AAAA\S+ skillhub/);
  const [{ publicKey } = { publicKey: '' }] = await hub.admin.call('gitConnections');

  await page.getByText('Proxy, mirror and company CA').click();
  await field(page, 'Proxy').fill('127.0.0.1:3128');
  await photograph(page, 'connection-ssh');
  await button(page, 'Save').click();
  await dialog(page).waitFor({ state: 'hidden' });
  expect(await hub.admin.call('gitConnections')).toMatchObject([{ publicKey, proxy: 'http://127.0.0.1:3128' }]);
  await photograph(page, 'connections');

  await button(page, `Delete the connection to ${scope}`).click();
  await button(dialog(page), 'Delete').click();
  await textOf(page.getByRole('tabpanel')).toContain('None yet.');
});
