import { Hub, skillMd } from '@skillhub/testkit';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, card, dialog, field, link, logIn, tab, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

const sections = (page: Page) => expect.poll(() => page.locator('nav a .grow').allInnerTexts());

test('a fresh server points to its set-up link, which sets the admin password', async () => {
  const hub = await kit.hub({ SKILLHUB_ADMIN_PASSWORD: '' });
  const page = await kit.visit(hub.url);
  await textOf(page.getByRole('main')).toContain("printed in the server's terminal");

  await expect.poll(() => hub.output).toContain('/setup#token=');
  await page.goto(/http\S+#token=\S+/.exec(hub.output)?.[0] ?? '');
  await field(page, 'Password').fill(Hub.PASSWORD);
  await field(page, 'Repeat the password').fill('something else');
  await button(page, 'Save and start').click();
  await textOf(page.getByRole('alert')).toContain('differ');
  await field(page, 'Repeat the password').fill(Hub.PASSWORD);
  await button(page, 'Save and start').click();

  await sections(page).toEqual(['Skills', 'Updates', 'Inbox', 'Stacks', 'Agents', 'Apps', 'Chat', 'Why', 'Settings']);
  expect((await hub.logIn('admin')).token).not.toBe('');
});

test('logging out everywhere sends another browser to log-in, and then back to where it was', async () => {
  const hub = await kit.hub();
  const other = await kit.open(hub, '/settings?tab=users');
  await button(other, 'Add a user').waitFor();
  const page = await kit.open(hub, '/');
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Log out everywhere' }).click();
  await page.waitForURL(/\/login/);

  await other.waitForURL(/\/login/);
  await logIn(other, 'admin', 'not the password');
  await textOf(other.getByRole('alert')).toMatch(/password/);
  await logIn(other);
  await other.waitForURL(`${hub.url}/settings?tab=users`);
  await textOf(other.getByRole('listitem')).toContain('admin');
});

test('what was typed in a form is still there after the log-in that a revoked token forces', async () => {
  const hub = await kit.hub();
  const { id } = await hub.admin.call('skillCreate', { name: 'a', content: skillMd('a') });
  const page = await kit.open(hub, `/agent/skills?skill=${id}&dialog=edit`);
  await field(page, 'SKILL.md').fill('Half a thought');
  await hub.admin.call('logout', { everywhere: true });

  await logIn(page);
  await textOf(field(page, 'SKILL.md')).toBe('Half a thought');
});

test('an operator looks, switches and chats, and is offered nothing else', async () => {
  const hub = await kit.hub();
  await hub.admin.call('skillCreate', { name: 'a', content: skillMd('a') });
  await hub.admin.call('agentAdd', { name: 'Scribe', skills: ['a'] });
  await hub.addUser('operator');
  const page = await kit.open(hub, '/', 'operator');
  const adminButtons = page.getByRole('button', { name: /^(Install|New |Edit|Uninstall|Give|Save|Delete|Add|Remove)/ });

  await sections(page).toEqual(['Skills', 'Updates', 'Inbox', 'Stacks', 'Agents', 'Apps', 'Chat', 'Why', 'Settings']);
  await card(page, 'a').getByRole('switch').click();
  await expect.poll(() => hub.admin.call('skillMetas')).toMatchObject([{ status: 0 }]);
  await tick(page, 'Select a').check();
  await button(page, 'a').click();
  await tab(page, 'Agents').click();
  await textOf(dialog(page)).toMatch(/Scribe\s+Switched off/);
  expect(await adminButtons.count()).toBe(0);

  await link(dialog(page), 'Scribe').click();
  expect(await field(page, 'Prompt').isEditable()).toBe(false);
  expect(await page.getByRole('tab').allInnerTexts()).toEqual(['Set-up', 'Prompt preview']);
  expect(await adminButtons.count()).toBe(0);
});

test('a member, added in Settings, only chats, and is told whom to ask for a model', async () => {
  const hub = await kit.hub();
  await hub.admin.call('agentAdd', { name: 'Scribe' });
  const admin = await kit.open(hub, '/settings?tab=users');
  await button(admin, 'Add a user').click();
  await logIn(admin, 'mia');
  await textOf(admin.getByRole('listitem')).toMatch(/mia\s+Member/);

  const page = await kit.open(hub, '/agent/skills', 'mia');
  await sections(page).toEqual(['Chat']);
  await textOf(page.getByRole('main')).toContain('Ask an admin');
});

test("a Chinese browser gets Chinese, with the server's own words beside an error", async () => {
  const hub = await kit.hub();
  const page = await kit.visit(hub.url, { locale: 'zh-CN' });
  const wrong = { username: 'admin', password: 'not the password' };
  await field(page, '用户名').fill(wrong.username);
  await field(page, '密码').fill(wrong.password);
  await button(page, '登录').click();

  await textOf(page.getByRole('alert')).toContain('用户名或密码不正确');
  await textOf(page.getByRole('alert')).toContain((await hub.anonymous.fail('login', wrong)).message);
  await button(page, 'Switch to English').click();
  await page.reload();
  await textOf(page.getByRole('heading')).toBe('Log in');
});
