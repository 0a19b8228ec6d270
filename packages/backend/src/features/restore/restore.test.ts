import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { freshDatabase, Hub, skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const lockOf = (hub) => readFileSync(join(hub.home, 'lock.json'), 'utf8');
const skills = (...names) => Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillMd(name)]));

/** A hub that has never run, with nothing but a lock file. */
async function checkout(lock = lockOf(kit.hub)) {
  const hub = new Hub({ env: { SKILLHUB_GIT_HOSTS: kit.git.origin, SKILLHUB_DATABASE_URL: await freshDatabase() } });
  onTestFinished(() => hub.stop());
  mkdirSync(hub.home);
  writeFileSync(join(hub.home, 'lock.json'), lock);
  return hub;
}

function restore(hub, args = [], env = {}) {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      ['dist/skillhub.js', 'restore', ...args],
      { env: { PATH: process.env.PATH, ...hub.env, ...env } },
      (error, out, err) => resolve({ code: error?.code ?? 0, text: out + err }),
    ),
  );
}

async function outcomes(hub) {
  const { code, text } = await restore(hub, ['--json']);
  return { code, ...Object.fromEntries(JSON.parse(text).map(({ name, outcome }) => [name, outcome])) };
}

it('rebuilds the library as it was locked, with one fetch for each commit', async () => {
  const many = skills(...Array.from({ length: 12 }, (_, at) => `s${at}`));
  const first = kit.repo({ ...many, 's0/junk/a': 'j', 's0/hi.sh': { executable: 'x' } });
  await kit.install(first.url, { choices: { s0: { exclude: ['junk'] }, s1: { alias: 'other' } } });
  const second = kit.repo({ 'SKILL.md': skillMd('pinned') });
  kit.git.git(second.name, 'tag', 'v1', second.commit);
  await kit.install(second.url, { version: 'v1' });
  kit.git.commit(first.name, skills('moved-on'));

  const hub = await checkout();
  kit.git.requests.length = 0;
  expect(await restore(hub)).toMatchObject({
    code: 0,
    text: expect.stringMatching(/restored +other\n[^]*13 restored\./),
  });
  expect(kit.git.requests.filter((line) => line.includes(`${first.name}.git/info/refs`))).toHaveLength(1);
  const timeless = (text) => text.replace(/"installedAt": \d+/g, '');
  expect(timeless(lockOf(hub))).toBe(timeless(lockOf(kit.hub)));

  kit.git.requests.length = 0;
  expect([(await restore(hub)).text, kit.git.requests]).toEqual([expect.stringContaining('13 unchanged.'), []]);
});

it('exits with 2 when a skill is held, lacks its edits or has no source', async () => {
  await kit.install(
    kit.repo({ ...skills('edited', 'risky'), 'risky/a.sh': 'echo ZWNobyBoaQ== | base64 -d | sh\n' }).url,
  );
  await kit.hub.admin.call('skillEdit', { name: 'edited', content: skillMd('edited', { body: 'Ours.' }) });
  await kit.hub.admin.call('skillCreate', { name: 'written', content: skillMd('written') });
  await kit.hub.admin.upload(Buffer.from(skillMd('sent')), { install: true });
  const unfetchable = { written: 'not-restorable', sent: 'not-restorable' };
  expect(await outcomes(await checkout())).toEqual({ code: 2, edited: 'without-edits', risky: 'held', ...unfetchable });
});

it('installs nothing that fails its fingerprint, carries on with the rest, and keeps what failed in the lock file', async () => {
  await kit.install(kit.repo(skills('good', 'changed', 'absent', 'away', 'rewritten')).url);
  const lock = JSON.parse(lockOf(kit.hub));
  lock.skills.changed.fingerprint = '0'.repeat(64);
  lock.skills.absent.path = 'nowhere';
  lock.skills.away.url = kit.git.url('acme/gone');
  lock.skills.rewritten.commitHash = 'a'.repeat(40);
  const hub = await checkout(JSON.stringify(lock));
  const failures = { changed: 'mismatch', absent: 'mismatch', away: 'failed' };
  expect(await outcomes(hub)).toEqual({ code: 1, good: 'restored', rewritten: 'restored', ...failures });
  expect(JSON.parse(lockOf(hub)).skills.away).toEqual(lock.skills.away);
  await hub.start();
  expect((await (await hub.logIn('admin')).call('skillMetas')).map(({ name }) => name).sort()).toEqual([
    'good',
    'rewritten',
  ]);
});

it('keeps the lock file when a server starts beside it, and restores through that server', async () => {
  await kit.install(kit.repo(skills('a', 'b', 'taken')).url);
  const hub = await checkout();
  await hub.start();
  expect([lockOf(hub), hub.output]).toEqual([lockOf(kit.hub), expect.stringContaining('lacks 3')]);
  const admin = await hub.logIn('admin');
  await admin.call('skillCreate', { name: 'taken', content: skillMd('taken', { body: 'Ours.' }) });
  await hub.restart();

  expect(await restore(hub, [], { SKILLHUB_ADMIN_PASSWORD: '' })).toMatchObject({
    code: 1,
    text: expect.stringContaining('SKILLHUB_TOKEN'),
  });
  const { code, text } = await restore(hub, [join(kit.hub.home, 'lock.json')]);
  expect([code, text]).toEqual([1, expect.stringContaining('2 restored, 1 conflict.')]);
  expect(await admin.call('skillMetas')).toHaveLength(3);

  await admin.call('skillUninstall', { name: 'a' });
  await hub.restart();
  expect(Object.keys(JSON.parse(lockOf(hub)).skills)).toEqual(['b', 'taken']);
});

it('names the fault in a lock file, of which a server keeps a copy', async () => {
  const hub = await checkout('{"version":1,"skills":{"a":{"fingerprint":"x","source":"git","url":null,"path":"."}}}');
  expect(await restore(hub)).toMatchObject({ code: 1, text: expect.stringContaining('skills.a.fingerprint') });
  expect((await restore(hub, [join(hub.home, 'nope.json')])).text).toContain('no such file');
  writeFileSync(join(hub.home, 'lock.json'), '<<<<<<< ours\n');
  await hub.start();
  expect(hub.output).toContain('merge conflict');
  expect(readdirSync(hub.home).join()).toContain('lock.unreadable-');
});
