import { copyFileSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { canInstallPackages, skillMd, skillWith, writeFiles } from '@skillhub/testkit';
import { usePackages } from '@skillhub/testkit/use-packages';

const kit = usePackages();

/** Once a manager is waiting for the registry, gives a check that it has hung up. */
async function stalled(start: () => Promise<unknown>) {
  const { requests } = kit.registry;
  requests.length = 0;
  kit.registry.pause();
  await start();
  await expect.poll(() => requests.length).toBeGreaterThan(0);
  return () => expect.poll(() => requests.every(({ socket }) => socket.destroyed)).toBe(true);
}

describe.runIf(canInstallPackages())('an install', () => {
  it('is logged live, kept for whoever asks later, shared by those who ask meanwhile, and audited', async () => {
    const { hub, admin, create, install, status } = await kit.hub();
    const operator = await hub.addUser('operator');
    const [admins, operators] = [await admin.socket(), await operator.socket()];
    await create('pen', 'node:ink@^1', 'brew:no-such-blotter');
    expect(await admin.call('skillInstallDeps', { name: 'pen', wait: false })).not.toHaveProperty('success');
    const { success, log } = await install('pen');
    expect([success, log]).toEqual([
      true,
      expect.stringMatching(/brew install no-such-blotter[^]*Installed ink@\^1 \(1.0.0\)/),
    ]);

    expect(await status('pen')).toMatchObject({
      packages: [{ kind: 'node', package: 'ink@^1', met: true, version: '1.0.0' }],
      manual: [{ met: false, command: 'brew install no-such-blotter' }],
      run: { state: 'succeeded', logs: log.split('\n') },
    });
    const events = () => admins.heard('skill_deps_progress') as { lines: string[]; done: boolean }[];
    await expect.poll(() => events().at(-1)?.done).toBe(true);
    expect(
      events()
        .flatMap(({ lines }) => lines)
        .join('\n'),
    ).toBe(log);
    expect(operators.heard('skill_deps_progress')).toEqual([]);
    expect((await operator.call('skillDepsStatus', { name: 'pen' })).run).toEqual({ state: 'succeeded', logs: [] });
    const { list } = await admin.call('auditPage', { keyWord: 'packages.install' });
    expect(list).toMatchObject([{ actor: 'admin', subject: 'pen', detail: 'succeeded: ink@^1' }]);
  });

  it('waits for an admin after an update, and replaces the environment only when it succeeds', async () => {
    const { create, edit, install, bash, state, versions, folders } = await kit.hub();
    await create('pen', 'node:ink@1', 'uv:quill<2');
    await install('pen');
    const first = folders();
    kit.registry.requests.length = 0;
    await edit('pen', 'node:ink@3', 'uv:quill>=2');
    expect([await state('pen'), await versions('pen')]).toEqual(['needs-setup', ['1.0.0', '1.0.0']]);
    expect(kit.registry.requests).toEqual([]);

    expect(await install('pen')).toMatchObject({
      success: false,
      log: expect.stringMatching(/No matching version[^]*npm failed/),
    });
    expect(await bash('ink; quill')).toContain('ink 1.0.0\nquill 1.0.0');
    expect(folders()).toEqual(first);

    await edit('pen', 'node:ink@2', 'uv:quill>=2');
    expect(await install('pen')).toMatchObject({ success: true });
    expect(await bash('ink; quill')).toContain('ink 2.0.0\nquill 2.0.0');
    expect([await state('pen'), folders().length]).toEqual(['ready', 1]);
  });

  it('keeps the previous environment if the list changes meanwhile', async () => {
    const { create, edit, install, state, folders } = await kit.hub();
    await create('pen', 'node:ink@1');
    await install('pen');
    const first = folders();
    await edit('pen', 'node:ink@2');
    const resume = kit.registry.pause();
    const installing = install('pen');
    await expect.poll(folders).toHaveLength(2);
    await edit('pen', 'node:ink@1');
    resume();
    expect(await installing).toMatchObject({ success: false, log: expect.stringContaining('changed during') });
    expect([await state('pen'), folders()]).toEqual(['ready', first]);
  });

  it.each(['node:ink', 'uv:quill'])(
    'of %s leaves nothing behind on cancel, stop or crash, and keeps what was there',
    async (wanted) => {
      const { hub, admin, create, install, status, bash, folders } = await kit.hub();
      await create('pen', wanted);
      await install('pen');
      const first = folders();
      const start = () => admin.call('skillInstallDeps', { name: 'pen', wait: false });

      let hungUp = await stalled(start);
      expect(await admin.call('skillCancelDeps', { name: 'pen' })).toEqual({ cancelled: true });
      expect([(await status('pen')).run?.state, folders()]).toEqual(['cancelled', first]);
      await hungUp();
      expect(await admin.call('skillCancelDeps', { name: 'pen' })).toEqual({ cancelled: false });

      hungUp = await stalled(start);
      await hub.stop('SIGTERM');
      expect(folders()).toEqual(first);
      await hungUp();

      await hub.start();
      hungUp = await stalled(start);
      await hub.stop('SIGKILL');
      await hungUp();
      expect(folders()).toHaveLength(2);
      await hub.start();
      expect(folders()).toEqual(first);
      expect(await bash('ink; quill')).toContain(`${wanted.split(':')[1]} 2.0.0`);
    },
  );

  it('ends when its skill is uninstalled', async () => {
    const { admin, create, folders } = await kit.hub();
    await create('pen', 'uv:quill');
    const hungUp = await stalled(() => admin.call('skillInstallDeps', { name: 'pen', wait: false }));
    await admin.call('skillUninstall', { name: 'pen' });
    await hungUp();
    await expect.poll(folders).toEqual([]);
  });
});

describe.runIf(canInstallPackages())('an environment', () => {
  it('outlasts an Undo, a folder that vanishes for a moment, and a restart', async () => {
    const { hub, admin, install, state } = await kit.hub();
    const [folder, away] = [join(hub.skillsDir, 'pen'), join(hub.folder, 'away')];
    const change = async (act: () => unknown, expected: string | undefined) => {
      await act();
      await expect.poll(() => state('pen')).toBe(expected);
    };
    await change(() => writeFiles(folder, { 'SKILL.md': skillWith('pen', 'uv:quill') }), 'needs-setup');
    await change(() => install('pen'), 'ready');
    await change(() => admin.call('skillUninstall', { name: 'pen' }), undefined);
    await change(() => admin.call('skillRestore', { name: 'pen' }), 'ready');
    await change(() => renameSync(folder, away), undefined);
    await change(() => renameSync(away, folder), 'ready');
    await change(() => hub.restart(), 'ready');
  });

  it('is collected once its skill is uninstalled or no longer declares packages', async () => {
    const { hub, admin, create, edit, install, bash, folders } = await kit.hub();
    for (const name of ['gone', 'plain', 'kept']) {
      await create(name, 'uv:quill');
      await install(name);
    }
    await admin.call('skillUninstall', { name: 'gone' });
    await edit('plain');
    expect(await bash('echo /packages/*')).toMatch(/^\/packages\/kept\n/);
    await expect.poll(folders, { timeout: 40_000 }).toHaveLength(1);
    await admin.call('skillUninstall', { name: 'kept' });
    await hub.restart();
    expect(folders()).toEqual([]);
  });

  it('loses its Python part while the Python that it was made for is changed', async () => {
    // The sandbox shows what is under /tmp at another path, and takes no Python from there.
    const extra = mkdtempSync(join(homedir(), '.skillhub-test-'));
    onTestFinished(() => rmSync(extra, { recursive: true }));
    const python = join(extra, 'python3');
    copyFileSync('/usr/bin/python3', python);
    const { admin, create, install, state, versions } = await kit.hub({ SKILLHUB_SANDBOX_PATHS: extra });
    await create('pen', 'node:ink', 'uv:quill');
    expect(await install('pen')).toEqual({ success: true, log: expect.stringContaining('Installed quill') });
    rmSync(python);
    await admin.call('sandboxProbe');
    expect([await state('pen'), await versions('pen')]).toEqual(['needs-setup', ['2.0.0', null]]);
    await install('pen');
    expect(await state('pen')).toBe('ready');
  });

  it('is neither made nor used with the embedded sandbox, and is kept for a later bubblewrap', async () => {
    const { hub, create, install, state, status, folders } = await kit.hub();
    await create('pen', 'uv:quill');
    await install('pen');
    const first = folders();
    hub.env.SKILLHUB_SANDBOX = 'embedded';
    await hub.restart();
    expect(await install('pen')).toMatchObject({
      success: false,
      log: expect.stringContaining('could not run in the embedded'),
    });
    expect([await state('pen'), (await status('pen')).obstacle, folders()]).toEqual(['needs-setup', 'sandbox', first]);
    hub.env.SKILLHUB_SANDBOX = '';
    await hub.restart();
    expect(await state('pen')).toBe('ready');
  });
});

it('names manual steps and does not call them done', async () => {
  const { create, install } = await kit.hub();
  await create('manual', 'go:example.org/no-such-tool', "download:https://example.org/it's.zip");
  await create('plain');
  expect(await install('manual')).toEqual({
    success: false,
    log: expect.stringMatching(
      /go install example.org\/no-such-tool@latest\n.*'https:\/\/example.org\/it'\\''s.zip'\nNothing was/,
    ),
  });
  expect(await install('plain')).toEqual({ success: true, log: 'There is nothing to install.' });
});

it('refuses held, invalid and unknown skills', async () => {
  const { hub, admin, state, status } = await kit.hub();
  const files = { 'SKILL.md': skillWith('held', 'node:ink'), 'run.sh': 'echo ZWNobyBoaQ== | base64 -d | sh\n' };
  const upload = await admin.upload(files);
  const url = upload.code === 1000 ? upload.data.url : '';
  expect((await admin.call('skillDiscover', { url })).skills).toMatchObject([
    { packages: [{ kind: 'node', package: 'ink' }] },
  ]);
  await admin.call('skillInstall', { url });
  writeFiles(hub.skillsDir, { 'broken/SKILL.md': skillMd('broken').replace('\n---', '') });
  await expect.poll(() => state('broken')).toBe('invalid');
  for (const [name, error] of Object.entries({ held: 'SKILL_HELD', broken: 'SKILL_INVALID', none: 'SKILL_NOT_FOUND' }))
    expect(await admin.fail('skillInstallDeps', { name })).toMatchObject({ error });
  expect(await status('held')).toMatchObject({ obstacle: 'held', run: null });
});
