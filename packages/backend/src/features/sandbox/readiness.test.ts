import { chmodSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Hub, scratchFolder, skillMd, startHub, writeFiles } from '@skillhub/testkit';
import { SANDBOXES, useSandbox } from '@skillhub/testkit/use-sandbox';

const program = (folder, name, text = '#!/bin/sh\necho works\n') => {
  writeFiles(folder, { [name]: text });
  chmodSync(join(folder, name), 0o755);
};

describe.each(SANDBOXES)('readiness in the %s sandbox', (kind) => {
  const kit = useSandbox(kind);

  it('sets every variable that no skill is said to lack', async () => {
    const names = 'HOME PATH USER SHELL LANG TMPDIR PWD XDG_CACHE_HOME XDG_CONFIG_HOME'.split(' ');
    const command = names.map((name) => `echo "\${${name}:+${name}}"`).join('; ');
    expect((await (await kit.shell()).output(command)).split('\n')).toEqual(names);
  });

  it.each([
    ['metadata: {openclaw: {requires: {bins: [ls, grep]}}}', 'ready', 'offered'],
    ['metadata: {openclaw: {requires: {bins: [ls, no-such-tool]}}}', 'needs-setup', 'missing-programs'],
    ['metadata: {openclaw: {requires: {anyBins: [no-such-tool, ls]}}}', 'ready', 'offered'],
    ['metadata: {clawdbot: {requires: {anyBins: [no-such-tool]}}}', 'needs-setup', 'missing-programs'],
    ['metadata: {openclaw: {always: true, requires: {bins: [no-such-tool], env: [A_KEY]}}}', 'ready', 'offered'],
    ['metadata: {openclaw: {primaryEnv: A_KEY}}', 'ready', 'offered'],
    ['metadata: {openclaw: {requires: {env: [SKILLHUB_ADMIN_PASSWORD]}}}', 'needs-setup', 'missing-variables'],
    ['metadata: {openclaw: {requires: {env: [HOME]}}}', 'ready', 'offered'],
    ['metadata: {openclaw: {requires: {config: [browser.enabled]}}}', 'needs-setup', 'missing-config'],
    ['required_environment_variables: [{name: A_KEY}]', 'needs-setup', 'offered'],
    ['platforms: [linux, macos]', 'ready', 'offered'],
    ['metadata: {openclaw: {os: [darwin]}}', 'needs-setup', 'wrong-os'],
    ['metadata: {hermes: {requires_toolsets: [terminal]}}', 'ready', 'offered'],
    ['metadata: {conditions: {fallback_for_tools: [bash]}}', 'ready', 'has-tools'],
    ['metadata: {install: [{kind: node, package: left-pad}]}', 'needs-setup', 'offered'],
    ['metadata: {openclaw: {install: [{kind: brew, formula: no-such-tool}]}}', 'needs-setup', 'offered'],
    ['metadata: {openclaw: {install: [{kind: brew, formula: coreutils, bins: [ls]}]}}', 'ready', 'offered'],
    ['metadata: {openclaw: {install: [{kind: brew, cask: viewer, os: [darwin]}]}}', 'ready', 'offered'],
    [
      'metadata: {openclaw: {requires: {bins: [node]}}}',
      ...(kind === 'bubblewrap' ? ['ready', 'offered'] : ['needs-setup', 'missing-programs']),
    ],
  ])('%s is %s and %s', async (extra, state, code) => {
    await kit.install(kit.repo({ 'SKILL.md': skillMd('a', { extra }) }).url);
    const [meta, { skills }] = [await kit.meta('a'), await (await kit.shell()).context()];
    expect([meta.state, skills[0].code]).toEqual([state, code]);
    expect(meta.diagnostics.some((note) => note.code === 'NEEDS_SETUP')).toBe(state === 'needs-setup');
  });
});

describe.runIf(SANDBOXES.includes('bubblewrap'))('with a folder of programs', () => {
  const [shown, hostOnly] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(shown, 'bin'));
  const env = {
    SKILLHUB_SANDBOX_PATHS: shown,
    SKILLHUB_HOME: join(shown, 'data'),
    PATH: `${hostOnly}:${process.env.PATH}`,
  };
  const kit = useSandbox('bubblewrap', env);

  it('case 39: counts only what really runs in the sandbox, and notices a change by itself', async () => {
    const { admin } = kit.hub;
    await kit.install(
      kit.repo({ 'SKILL.md': skillMd('a', { extra: 'metadata: {clawdbot: {requires: {bins: [demo-tool]}}}' }) }).url,
    );
    const tool = join(shown, 'bin/demo-tool');
    program(hostOnly, 'demo-tool');
    for (const make of [
      () => mkdirSync(tool),
      () => writeFiles(dirname(tool), { 'demo-tool': '' }),
      () => symlinkSync(join(hostOnly, 'demo-tool'), tool),
    ]) {
      make();
      await admin.call('sandboxProbe');
      expect((await kit.meta('a')).state).toBe('needs-setup');
      rmSync(tool, { recursive: true });
    }
    const { socket, heard } = await admin.socket();
    onTestFinished(() => void socket.close());
    program(dirname(tool), 'demo-tool');
    await expect.poll(() => heard('skills_changed')).toMatchObject([{ changed: [{ name: 'a', state: 'ready' }] }]);
    expect(await (await kit.shell()).output('demo-tool')).toBe('works');
    rmSync(tool);
    await expect.poll(async () => (await kit.meta('a')).state).toBe('needs-setup');
  });

  it("covers the server's home where it lies inside that folder", async () => {
    expect(await (await kit.shell()).output('cd /run/extra/0; find . -mindepth 1 | sort')).toBe('./bin\n./data');
  });
});

describe('where bubblewrap does not work', () => {
  const folder = scratchFolder();
  program(folder, 'bwrap', '#!/bin/sh\necho "bwrap: No permissions to create a new namespace" >&2\nexit 1\n');
  const PATH = `${folder}:${process.env.PATH}`;

  it('the embedded shell is used, and the reason is kept', async () => {
    const hub = await startHub({ env: { PATH } });
    onTestFinished(() => hub.stop());
    expect(await hub.admin.call('sandboxStatus')).toMatchObject({
      kind: 'embedded',
      reason: expect.stringMatching(/No permissions|only on Linux/),
      lacks: expect.arrayContaining(['programs', 'packages']),
    });
  });

  it('a server that was told to use it does not start', async () => {
    await expect(new Hub({ env: { PATH, SKILLHUB_SANDBOX: 'bubblewrap' } }).start()).rejects.toThrow(
      'asks for bubblewrap',
    );
  });
});
