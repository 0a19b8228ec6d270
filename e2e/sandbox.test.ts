import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@skillhub/testkit';
import { SANDBOXES } from '@skillhub/testkit/use-sandbox';
import { expect, test } from 'vitest';
import { photograph } from './support/photograph';
import { button, field, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const NAMES = { bubblewrap: 'Commands run in bubblewrap.', embedded: 'Commands run in the embedded shell.' };
const pathOf = (program) => execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();

test.each(SANDBOXES)('an admin grants an agent hosts, and looks into the %s sandbox', async (kind) => {
  const hub = await kit.hub({ SKILLHUB_SANDBOX: kind, SKILLHUB_SANDBOX_SECONDS: '45' });
  const { id } = await hub.admin.call('agentAdd', { name: 'Analyst', skills: '*', tools: ['bash'] });
  const page = await kit.open(hub, `/agent/agents?id=${id}`);
  const network = page.getByRole('region', { name: 'Network' });
  const hosts = field(page, 'Hosts that commands may reach');
  await textOf(network).toContain(NAMES[kind]);
  await textOf(network).toContain('no network unless');
  await textOf(network).not.toContain('secrets');

  await hosts.fill('api.*.test');
  await button(page, 'Save').click();
  await page.getByText('"api.*.test" in the network grant').waitFor();
  await photograph(page, `network-refused-${kind}`);
  await hosts.clear();
  await hosts.pressSequentially('https://API.example.test/v1\n\n*.files.test, 10.0.0.5:5432');
  await textOf(network).toContain('secrets and the chat’s files to these hosts');
  await button(page, 'Save').click();
  const saved = ['api.example.test', '*.files.test', '10.0.0.5:5432'];
  await expect.poll(() => hosts.inputValue()).toBe(saved.join('\n'));
  expect((await hub.admin.call('agentInfo', { id })).network).toEqual(saved);
  await hosts.fill('*');
  await textOf(network).toContain('anywhere on the internet');
  await button(page, 'Save').click();
  await expect.poll(async () => (await hub.admin.call('agentInfo', { id })).network).toEqual(['*']);
  await network.getByRole('link').scrollIntoViewIfNeeded();
  await photograph(page, `network-${kind}`);

  await network.getByRole('link', { name: 'About the sandbox' }).click();
  const panel = page.getByRole('tabpanel');
  await textOf(panel).toContain('45 seconds');
  await textOf(panel).toContain(NAMES[kind]);
  if (kind === 'embedded') await textOf(panel).toMatch(/Node scripts[^]*Unset SKILLHUB_SANDBOX/);
  await photograph(page, `sandbox-${kind}`);
  const programs = page.getByRole('region', { name: 'Programs' });
  await field(page, 'Search programs').fill(' GREP');
  await textOf(programs.getByRole('listitem').first()).toBe('grep');
  await field(page, 'Search programs').fill('no-such-tool');
  await textOf(programs).toContain('no program of that name');
  await expect.poll(() => page.url()).toContain('program=no-such-tool');
});

test.runIf(SANDBOXES.includes('bubblewrap'))(
  'the panel says how to get bubblewrap, and Check again finds it',
  async () => {
    const PATH = scratchFolder();
    symlinkSync(pathOf('git'), join(PATH, 'git'));
    const page = await kit.open(await kit.hub({ PATH }), '/settings?tab=sandbox');
    const panel = page.getByRole('tabpanel');
    await textOf(panel).toMatch(/bubblewrap is not installed[^]*apt install bubblewrap/);

    const bwrap = join(PATH, 'bwrap');
    writeFileSync(bwrap, '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1', { mode: 0o755 });
    await button(page, 'Check again').click();
    await textOf(panel).toMatch(/Permission denied[^]*Docker[^]*AppArmor/);
    await photograph(page, 'sandbox-forbidden');

    rmSync(bwrap);
    symlinkSync(pathOf('bwrap'), bwrap);
    await button(page, 'Check again').click();
    await textOf(panel).toContain(NAMES.bubblewrap);
    await textOf(panel).not.toContain('How to get bubblewrap');
  },
);
