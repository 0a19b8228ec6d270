import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { skillMd, SshServer } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
let ssh, repo;
const save = (form) =>
  kit.hub.admin.call('gitConnectionSave', { scope: kit.git.origin, sshAddress: ssh.address, ...form });
const test = (url = repo.url) => kit.hub.admin.attempt('gitConnectionTest', { url });

beforeEach(async () => {
  ssh = await SshServer.start(kit.git.root);
  repo = kit.repo({ 'a/SKILL.md': skillMd('a'), 'a/big.txt': 'x'.repeat(600_000) });
  kit.git.requests.length = 0;
});
afterEach(async () => {
  ssh.stop();
  for (const { scope } of await kit.hub.admin.call('gitConnections'))
    await kit.hub.admin.call('gitConnectionDelete', { scope });
});

it('installs and checks over SSH with a generated deploy key, and leaves no key on disk', async () => {
  const saved = await save({ scope: repo.url, generateKey: true });
  expect(JSON.stringify(saved)).not.toContain('PRIVATE');
  expect(await test()).toMatchObject({ error: 'GIT_AUTH_REFUSED', data: { scope: saved.scope } });

  ssh.authorize(saved.publicKey);
  expect(await kit.install(`git@127.0.0.1:${repo.name}.git`, { skills: ['a'] })).toMatchObject([
    { outcome: 'installed' },
  ]);
  kit.git.commit(repo.name, { 'a/SKILL.md': skillMd('a', { body: 'two' }) });
  expect(await kit.hub.admin.call('skillCheckUpdates')).toMatchObject([{ state: 'available' }]);
  expect([kit.git.requests, (await kit.meta('a')).sourceUrl]).toEqual([[], repo.url]);
  expect(readdirSync(join(kit.hub.home, 'cache', 'git')).filter((name) => !name.startsWith('clone-'))).toEqual([]);

  ssh.authorize();
  expect(await kit.hub.admin.call('skillCheckUpdates')).toMatchObject([{ state: 'failed' }]);
});

it('takes a pasted key, whatever the paste did to its line ends, but not one with a passphrase', async () => {
  const { privateKey, publicKey } = SshServer.keyPair();
  ssh.authorize(publicKey);
  expect(await save({ privateKey: privateKey.trim().replaceAll('\n', '\r\n  ') })).toMatchObject({ publicKey });
  expect((await test(`ssh://${ssh.address}${kit.git.root}/${repo.name}.git`)).data).toMatchObject({
    via: 'ssh',
    branches: 1,
  });
  expect((await test(kit.git.url('acme/absent'))).error).toBe('REPO_NOT_FOUND');
  await expect(save({ privateKey: SshServer.keyPair('locked up').privateKey })).rejects.toThrow(/has a passphrase/);
  await expect(save({ privateKey: publicKey })).rejects.toThrow(/not an SSH private key/);
});

it('pins the host key on first use, and refuses another until an admin forgets it', async () => {
  const first = ssh.changeHostKey();
  ssh.authorize((await save({ generateKey: true })).publicKey);
  await test();
  expect(await kit.hub.admin.call('gitConnections')).toMatchObject([{ hostKeyFingerprint: first }]);

  const second = ssh.changeHostKey();
  expect(await test()).toMatchObject({ error: 'GIT_HOST_KEY_CHANGED', message: expect.stringContaining(second) });
  expect(await save({ scope: `${kit.git.origin}/other`, generateKey: true })).toMatchObject({
    hostKeyFingerprint: first,
  });
  await save({ hostKey: '' });
  expect((await test()).code).toBe(1000);
});

it('enforces a host key that was given beforehand', async () => {
  ssh.authorize((await save({ generateKey: true, hostKey: SshServer.keyPair().publicKey })).publicKey);
  expect((await test()).error).toBe('GIT_HOST_KEY_CHANGED');
  await save({ hostKey: `# a comment\n[127.0.0.1]:22 ${ssh.hostKey}` });
  expect((await test()).code).toBe(1000);
});

it('says when nothing listens at the SSH address', async () => {
  await save({ generateKey: true });
  ssh.stop();
  expect(await test()).toMatchObject({ error: 'HOST_UNREACHABLE', hint: expect.stringContaining('SSH address') });
});
