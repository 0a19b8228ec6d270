import { Client, Hub, skillMd } from '@skillhub/testkit';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { photograph } from './support/photograph';
import { button, dialog, field, link, logIn, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const NEW = 'a whole new password';

const rows = (page: Page) => page.getByRole('main').getByRole('listitem');

async function manage(page: Page, name: string, item: string) {
  await button(page, `Manage ${name}`).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('an admin promotes, disables and removes a user, whose open console follows', async () => {
  const hub = await kit.hub();
  await hub.addUser('operator', '李雷');
  await hub.addUser('member', 'mia');
  const [page, mia] = [await kit.open(hub, '/settings?tab=users'), await kit.open(hub, '/', 'mia')];
  await link(mia, 'Chat').waitFor();

  await manage(page, 'mia', 'Change role');
  await page.getByRole('radio', { name: 'Operator' }).check();
  await photograph(page, 'user-role');
  await button(page, 'Save').click();
  await textOf(rows(page)).toMatch(/mia\s+Operator/);
  await link(mia, 'Settings').click();

  await manage(page, 'mia', 'Disable');
  await button(dialog(page), 'Disable').click();
  await logIn(mia, 'mia');
  await textOf(mia.getByRole('alert')).toContain('disabled');
  await photograph(page, 'users');

  await manage(page, 'mia', 'Enable');
  await textOf(rows(page)).not.toContain('Disabled');
  await manage(page, 'mia', 'Set a password');
  await field(page, 'Password').fill(NEW);
  await button(page, 'Save').click();
  await page.getByText('mia has a new password.').waitFor();
  await logIn(mia, 'mia', NEW);
  await mia.waitForURL(/\/settings/);

  await manage(page, 'mia', 'Remove');
  await button(dialog(page), 'Remove').click();
  await mia.waitForURL(/\/login/);
  await textOf(rows(page)).not.toContain('mia');

  await manage(page, 'admin', 'Change role');
  await page.getByRole('radio', { name: 'Member' }).check();
  await button(page, 'Save').click();
  await textOf(dialog(page)).toContain('last active admin');
});

test('a member changes their password, and makes and revokes a token', async () => {
  const hub = await kit.hub();
  const elsewhere = await hub.addUser('member', 'mia');
  const page = await kit.open(hub, '/', 'mia');
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Password and API tokens' }).click();

  await button(page, 'Change password').click();
  await field(page, 'Current password').fill('a guess');
  await field(page, 'New password').fill(NEW);
  await page.keyboard.press('Enter');
  await textOf(page.getByRole('alert')).toContain('differ');
  await field(page, 'Repeat the password').fill(NEW);
  await page.keyboard.press('Enter');
  await textOf(page.getByRole('alert')).toContain('not your current password');
  await photograph(page, 'password');
  await field(page, 'Current password').fill(Hub.PASSWORD);
  await page.keyboard.press('Enter');
  await expect.poll(() => elsewhere.attempt('person')).toMatchObject({ status: 401 });

  await button(page, 'New token').click();
  await field(page, 'Name').fill('Nightly <b>sync</b>');
  expect(await page.getByRole('radio').count()).toBe(1);
  await photograph(page, 'token-new');
  await button(page, 'Create').click();
  const script = new Client(hub, await page.getByText(/^sht_/).innerText());
  expect((await script.call('person')).username).toBe('mia');
  await photograph(page, 'account');

  await page.reload();
  await textOf(rows(page)).toMatch(/Nightly <b>sync<\/b>[^]*Last used/);
  expect(await page.content()).not.toContain(script.token);
  await button(page, 'Revoke Nightly <b>sync</b>').click();
  await button(dialog(page), 'Revoke').click();
  await textOf(page.getByRole('main')).toContain('No tokens yet');
  expect((await script.fail('person')).status).toBe(401);
});

test('an operator searches the audit log, and sees every setting without a way to change one', async () => {
  const hub = await kit.hub();
  await hub.admin.call('skillCreate', { name: 'tea', content: skillMd('tea') });
  for (let n = 0; n < 60; n++) await hub.admin.call('skillSetStatus', { name: 'tea', status: n % 2 ? 1 : 0 });
  await hub.admin.call('providerSave', { name: 'Local', kind: 'openai', baseUrl: kit.model.url, model: 'small' });
  await hub.admin.call('agentAdd', { name: 'Scribe', skills: ['tea'] });
  await hub.admin.call('apiTokenAdd', { name: 'Deploy', role: 'operator' });
  await hub.addUser('operator', 'Olga');
  const page = await kit.open(hub, '/settings', 'Olga');

  for (const [name, text] of [
    ['Models', 'Local'],
    ['Git hosts', 'github.com'],
    ['Users', 'Olga'],
    ['API tokens', 'Deploy'],
  ] as const) {
    await tab(page, name).click();
    await textOf(rows(page)).toContain(text);
    expect(await page.getByRole('main').getByRole('button').allInnerTexts(), name).toEqual([]);
  }

  await tab(page, 'Audit log').click();
  await textOf(rows(page)).toMatch(/admin\s+Added a user\s*Olga\s+Operator/);
  await photograph(page, 'audit');
  await button(page, 'Older').click();
  await textOf(rows(page).last()).toMatch(/server\s+Added a user/);

  await field(page, 'Search names and details').fill('TEA');
  await page.getByRole('combobox', { name: 'What' }).click();
  await page.getByRole('option', { name: 'Switched a skill off' }).click();
  await page.waitForURL(
    ({ searchParams: query }) => query.get('q') === 'TEA' && query.has('action') && !query.has('page'),
  );
  await page.reload();
  await textOf(page.getByRole('status')).toContain('30 entries');

  await page.getByLabel('To', { exact: true }).pressSequentially('01012020', { delay: 100 });
  await page.waitForURL(/to=2020-01-01/);
  await textOf(page.getByRole('main')).toContain('No entries match');
  await button(page, 'Clear filters').click();
  await expect.poll(() => rows(page).count()).toBe(50);
});
