import { chmodSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hasProgram, scratchFolder, writeFiles } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { button, card, dialog, field, group, link, retype, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';
import { gatedMd } from './support/why';

const kit = useConsole();

async function hubWith(name, openclaw, { env = {}, files = {} } = {}) {
  const hub = await kit.hub(env);
  const { url } = kit.git.commit(`acme/${name}`, { 'SKILL.md': gatedMd(name, { openclaw }), ...files });
  await hub.admin.call('skillInstall', { url });
  const [{ id }] = await hub.admin.call('skillMetas');
  return { hub, path: `/agent/skills?skill=${id}&tab=setup` };
}
const summary = (page) => textOf(page.getByRole('tabpanel').getByRole('status').first());

test('a card leads to a missing variable, whose value reaches the sandbox and is never shown again', async () => {
  const files = { 'scripts/run.py': 'import os\nprint(os.environ["WEATHER_TOKEN"])\n' };
  const { hub, path } = await hubWith('weather', { requires: { env: ['WEATHER_KEY'] } }, { files });
  const { id } = await hub.admin.call('agentAdd', { name: 'Forecaster', skills: '*', tools: ['bash'] });
  const holds = async (name, value) => {
    const command = `[ "$${name}" = '${value}' ] && echo same`;
    return (await hub.admin.call('agentTool', { id, name: 'bash', args: { command } })).text.includes('same');
  };
  await hub.addUser('operator');
  const watcher = await kit.open(hub, path, 'operator');
  await summary(watcher).toContain('Only an admin');
  expect(await watcher.getByRole('tabpanel').locator('textarea, button').count()).toBe(0);

  const page = await kit.open(hub, '/agent/skills');
  await link(card(page, 'weather'), 'Needs setup').click();
  await textOf(group(page, 'WEATHER_KEY')).toContain('Hides the skill');
  await field(page, 'Value of WEATHER_KEY').fill('abc');
  await textOf(group(page, 'WEATHER_KEY')).toContain('not masked');
  await field(page, 'Value of WEATHER_KEY').fill('export WEATHER_KEY="first-value"\n');
  await page.keyboard.press('Enter');
  await summary(page).toContain('Ready');
  await summary(watcher).toContain('Ready');
  await textOf(card(page, 'weather')).toContain('Ready');
  expect(await holds('WEATHER_KEY', 'first-value')).toBe(true);
  expect(await page.content()).not.toContain('first-value');

  await button(page, 'Replace').click();
  await field(page, 'Value of WEATHER_KEY').fill('line one\nline two');
  await button(page, 'Save').click();
  await button(page, 'Replace').waitFor();
  expect(await holds('WEATHER_KEY', 'line one\nline two')).toBe(true);

  await button(page, 'WEATHER_TOKEN').click();
  await field(page, 'Value').fill('another-value');
  await button(page, 'Save').click();
  await textOf(group(page, 'WEATHER_TOKEN')).toContain('Added here');
  expect(await holds('WEATHER_TOKEN', 'another-value')).toBe(true);

  await button(page, 'Add a variable').click();
  await field(page, 'Name of the variable').fill('PATH');
  await field(page, 'Value').fill('/nowhere');
  await button(page, 'Save').click();
  await textOf(page.getByRole('alert')).toContain('steers the sandbox');

  await button(group(page, 'WEATHER_KEY'), 'Remove').click();
  await button(dialog(page), 'Remove').click();
  await summary(watcher).toContain('no agent sees this skill');
});

test('a value stored under another key is asked for again', async () => {
  const { hub, path } = await hubWith('sealed', { requires: { env: ['SEALED_KEY'] } });
  await hub.admin.call('skillSetSecret', { name: 'sealed', variable: 'SEALED_KEY', value: 'old-value' });
  await hub.stop();
  rmSync(join(hub.home, 'secret.key'));
  await hub.restart();
  const page = await kit.open(hub, path);
  await textOf(group(page, 'SEALED_KEY')).toContain("The server's key has changed");
  await summary(page).toContain('Needs setup');
  await field(page, 'Value of SEALED_KEY').fill('new-value');
  await button(page, 'Save').click();
  await summary(page).toContain('Ready');
});

test.skipIf(!hasProgram('bwrap'))('a program that is installed makes the skill ready', async () => {
  const tools = scratchFolder();
  writeFiles(tools, { 'bin/.keep': '' });
  const env = { SKILLHUB_SANDBOX_PATHS: join(tools, 'bin') };
  const { hub, path } = await hubWith('steep', { requires: { bins: ['steep-tea'] } }, { env });
  const page = await kit.open(hub, path);
  await textOf(page.getByRole('tabpanel')).toContain('SKILLHUB_SANDBOX_PATHS');
  await button(page, 'Check again').click();
  await page.getByText('still missing').waitFor();
  writeFiles(tools, { 'steep-tea': '#!/bin/sh\n' });
  chmodSync(join(tools, 'steep-tea'), 0o755);
  renameSync(join(tools, 'steep-tea'), join(tools, 'bin/steep-tea'));
  await summary(page).toContain('Ready');
});

test('what this server can never meet is said so, and can be edited out', async () => {
  const openclaw = { os: ['darwin'], requires: { bins: ['osascript'], config: ['browser.enabled'] } };
  const { hub, path } = await hubWith('notes', openclaw, { env: { SKILLHUB_SANDBOX: 'embedded' } });
  const page = await kit.open(hub, path);
  await textOf(page.getByRole('tabpanel')).toContain('cannot have more programs');
  await tab(page, 'Details').click();
  await button(page, 'See what it needs').click();
  await textOf(group(page, 'browser.enabled')).toContain("OpenClaw's own settings");
  await button(group(page, 'Runs on macOS'), 'Edit the skill').click();
  await retype(page, 'SKILL.md', gatedMd('notes', { openclaw: { os: ['darwin', 'linux'] } }));
  await button(dialog(page), 'Save').click();
  await summary(page).toContain('Ready');
});

test('the agents that lack a required tool are named, and can be granted it', async () => {
  const hub = await kit.hub();
  await hub.admin.call('skillCreate', {
    name: 'shell',
    content: gatedMd('shell', { conditions: { requires_tools: ['terminal'] } }),
  });
  const { id } = await hub.admin.call('agentAdd', { name: 'Bare', skills: '*', tools: ['read_file'] });
  await hub.admin.call('agentAdd', { name: 'Equipped', skills: '*', tools: ['bash'] });
  await hub.admin.call('agentAdd', { name: 'Stranger', skills: [] });
  const page = await kit.open(hub, '/agent/skills?skill=1&tab=setup');
  const met = (agent) => group(page, agent).getByRole('img', { name: 'Met', exact: true }).waitFor();
  await met('Equipped');
  expect(await group(page, 'Stranger').count()).toBe(0);
  await button(group(page, 'Bare'), 'Grant bash').click();
  await met('Bare');
  expect((await hub.admin.call('agentInfo', { id })).tools).toEqual(['read_file', 'bash']);
});
