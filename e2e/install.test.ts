import { skillMd, type Hub } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { button, cardNames, dialog, field, findSkills, link, logIn, textOf, tick } from './support/steps';
import { PLAIN_HOST, useConsole } from './support/use-console';

const kit = useConsole();
const INSTALL = '/agent/skills?dialog=install';

const skills = (body: string, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillMd(name, { body })]));
const bodyOf = async (hub: Hub, name: string) => (await hub.admin.call('skillContent', { name })).content.trim();

test('each name conflict is skipped, kept under an alias or replaced, as chosen', async () => {
  const hub = await kit.hub();
  await hub.admin.call('skillInstall', {
    url: kit.git.commit('one/skills', skills('ONE', 'a', 'b', 'c')).url,
    skills: '*',
  });
  const page = await kit.open(hub, INSTALL);
  await findSkills(page, kit.git.commit('two/skills', skills('TWO', 'a', 'b', 'c')).url);

  await textOf(dialog(page)).toContain('3 name conflicts');
  await page.getByLabel('What to do with b').getByText('Keep both').click();
  await field(page, 'New name (optional)').fill('b-theirs');
  await page.getByLabel('What to do with c').getByText('Replace').click();
  await button(page, 'Install 3 skills').click();

  await textOf(dialog(page)).toMatch(/Installed 2 of 3[^]*Another skill has this name/);
  const bodies = await Promise.all(['a', 'b', 'b-theirs', 'c'].map((name) => bodyOf(hub, name)));
  expect(bodies).toEqual(['ONE', 'ONE', 'TWO', 'TWO']);
});

test('two ticked skills of one name are a conflict too, and the result can go straight to a new agent', async () => {
  const hub = await kit.hub();
  const page = await kit.open(hub, INSTALL);
  const files = { 'skills/a/SKILL.md': skillMd('a'), 'examples/a/SKILL.md': skillMd('a', { body: 'EXAMPLE' }) };
  await findSkills(page, kit.git.commit('acme/twins', files).url);

  await page.getByRole('listitem').filter({ hasText: 'Example' }).getByRole('checkbox').check();
  await textOf(dialog(page)).toContain('Same name as skills/a');
  await page.getByLabel('What to do with examples/a').getByText('Keep both').click();
  await field(page, 'New name (optional)').fill('a-example');
  await button(page, 'Install 2 skills').click();
  await button(page, 'Give to an agent').click();
  await field(page, 'Name of the new agent').fill('Helper');
  await button(page, 'Give').click();

  await cardNames(page).toEqual(['a', 'a-example']);
  await expect.poll(() => hub.admin.call('agentList')).toMatchObject([{ name: 'Helper', skills: ['a', 'a-example'] }]);
  expect(await bodyOf(hub, 'a-example')).toBe('EXAMPLE');
});

test('a root skill that is too large installs without the folder beside it, and brings its nested skills', async () => {
  const hub = await kit.hub();
  const page = await kit.open(hub, INSTALL);
  const application = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`src/${index}.js`, '']));
  const files = { 'SKILL.md': skillMd('root'), 'notes/a.md': 'A', ...application, ...skills('NESTED', 'child') };
  await findSkills(page, kit.git.commit('acme/root', files).url);

  await tick(page, 'Install child').uncheck();
  await tick(page, 'Install root').check();
  await page.getByRole('checkbox', { name: /^src/ }).uncheck();
  await button(page, 'Install 2 skills').click();

  await textOf(dialog(page)).toContain('Installed 2 of 2');
  const root = (await hub.admin.call('skillMetas')).find(({ name }) => name === 'root');
  const detail = await hub.admin.call('skillInfo', { id: root?.id ?? 0 });
  expect(detail.files.map(({ path }) => path)).toEqual(['SKILL.md', 'notes/a.md']);
});

test('a submodule is offered as a source of its own', async () => {
  const vendor = kit.git.commit('acme/vendor', skills('VENDOR', 'vendored'));
  const { url } = kit.git.commit('acme/outer', {
    '.gitmodules': `[submodule "vendor"]\n\tpath = vendor\n\turl = ${vendor.url}\n`,
    vendor: { submodule: vendor.commit },
  });
  const page = await kit.open(await kit.hub(), INSTALL);
  await findSkills(page, url);
  await button(page, 'Find its skills').click();
  await button(page, 'Install 1 skill').click();
  await cardNames(page).toEqual(['vendored']);
});

test('a bad address, a wrong branch and a repository with no skill each say why, and keep what was typed', async () => {
  const hub = await kit.hub();
  const page = await kit.open(hub, INSTALL);
  const { url } = kit.git.commit('acme/empty', { 'README.md': 'Nothing here' });

  for (const request of [
    { url: 'not a url' },
    { url: kit.git.url('acme/missing') },
    { url },
    { url, branch: 'nope' },
  ]) {
    if (request.branch) {
      await page.getByText('Choose a branch, tag or commit').click();
      await field(page, 'Branch').fill(request.branch);
    }
    await findSkills(page, request.url);
    await textOf(page.getByRole('alert')).toContain((await hub.admin.fail('skillDiscover', request)).message);
    expect(await field(page, 'Repository address').inputValue()).toBe(request.url);
  }
  expect(await hub.admin.call('skillMetas')).toEqual([]);
});

test('Cancel ends the wait for a stalled host, and drops the connection to it', async () => {
  const page = await kit.open(await kit.hub(), INSTALL);
  await findSkills(page, kit.git.stalledUrl);
  await expect.poll(() => kit.git.open).toBeGreaterThan(0);
  await textOf(dialog(page)).toContain('Connecting to the host');

  await button(page, 'Cancel').click();
  await expect.poll(() => kit.git.open).toBe(0);
  expect(await field(page, 'Repository address').inputValue()).toBe(kit.git.stalledUrl);
});

test('an install whose end the socket missed is found after the reconnect', async () => {
  const hub = await kit.hub();
  const page = await kit.open(hub, '/');
  // The last event is lost with the connection, and the first look at the job comes too early to see the end.
  await page.routeWebSocket(/socket\.io/, (client) => {
    client.connectToServer().onMessage((frame) => {
      if (String(frame).includes('skill_install_done')) void client.close();
      else client.send(frame);
    });
  });
  await page.route(/skill\/job/, (route) => route.abort(), { times: 1 });
  await page.goto(hub.url + INSTALL);
  await findSkills(page, kit.git.commit('acme/missed', skills('BODY', 'a')).url);
  await button(page, 'Install 1 skill').click();
  await textOf(dialog(page)).toContain('Installed 1 of 1');
});

test('a host that is not allowed leads to the setting and back, on a plain http origin', async () => {
  const hub = await kit.hub({ SKILLHUB_GIT_HOSTS: '' });
  const origin = `http://${PLAIN_HOST}:${new URL(hub.url).port}`;
  hub.env.SKILLHUB_PUBLIC_URL = origin;
  await hub.restart();
  const page = await kit.visit(origin + INSTALL);
  await logIn(page);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await findSkills(page, kit.git.commit('acme/private-host', skills('BODY', 'a')).url);
  await link(page, 'Allow this host in Settings').click();
  expect(await field(page, 'Host to allow').inputValue()).toBe(kit.git.origin);
  await button(page, 'Allow').click();
  await link(page, 'Back to the install').click();
  await button(page, 'Find skills').click();
  await button(page, 'Install 1 skill').click();
  await cardNames(page).toEqual(['a']);
});
