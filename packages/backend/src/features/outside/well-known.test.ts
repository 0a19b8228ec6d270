import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '@skillhub/contract';
import * as testkit from '@skillhub/testkit';
import { useOutside } from '@skillhub/testkit/use-outside';

const { hasProgram, ProxyServer, SiteServer, skillMd } = testkit;
const { kit, outside } = useOutside({ SKILLHUB_GIT_STALL_SECONDS: '5' });
const subscribe = (path = '') => outside.subscribe(outside.site.host.origin + path);
const entry = (name, body) =>
  outside.site.artifact(name, { 'SKILL.md': skillMd(name, { body }), 'run.sh': '#!/bin/sh' });
const downloads = () => outside.site.host.requests.splice(0).filter((request) => request.includes('/artifacts/'));
const redirect = (location) => (response) => response.writeHead(302, { location }).end();

async function otherSite(tls) {
  const site = await SiteServer.start(tls);
  onTestFinished(() => site.host.stop());
  return site;
}

async function connect(form) {
  await kit.hub.admin.call('gitConnectionSave', form);
  onTestFinished(() => kit.hub.admin.call('gitConnectionDelete', { scope: form.scope }));
}

it('reads archives and bare files under a path, and installs them with their origin and executable bits', async () => {
  const { site } = outside;
  const zip = entry('zip');
  site.publish([zip, { ...site.artifact('bare', skillMd('bare')), url: '../../../artifacts/bare' }], '/docs');
  const url = `${site.host.origin}/docs`;
  expect(await subscribe(`/docs${SiteServer.INDEX}`)).toMatchObject({
    kind: 'well-known',
    url,
    skillCount: 2,
    notes: [],
  });
  expect((await kit.hub.admin.fail('outsideSubscribe', { url: `${url}/`, kind: 'well-known' })).error).toBe(
    'NAME_TAKEN',
  );

  await outside.install('zip', 'bare');
  expect(await kit.info('zip')).toMatchObject({
    origin: { source: 'well-known', url, path: 'zip', commitHash: zip.digest.slice(7) },
    files: [{ path: 'SKILL.md' }, { path: 'run.sh', executable: true }],
  });
});

it.each(['URL', 'URL/#intro', 'npx skills add URL'])('finds out that %s under a path is a site', async (typed) => {
  outside.site.publish([entry('a')], '/docs/v2');
  const url = `${outside.site.host.origin}/docs/v2`;
  expect(await outside.subscribe(typed.replace('URL', url))).toMatchObject({ kind: 'well-known', url, skillCount: 1 });
});

it("takes a repository's own .well-known folder as an install does", async () => {
  const { url } = kit.repo({ '.well-known/skills/a/SKILL.md': skillMd('a') });
  const page = `${url.slice(0, -4)}/tree/main/.well-known/skills`;
  expect(await outside.subscribe(page)).toMatchObject({ kind: 'git', skillCount: 1 });
});

it('downloads many entries over a few connections', async () => {
  const { site } = outside;
  const entries = Array.from({ length: 40 }, (_, at) => entry(`s${at}`));
  const sockets = new Set();
  for (const { url } of entries) {
    const bytes = site.pages.get(url);
    site.pages.set(url, (response) => sockets.add(response.socket) && response.end(bytes));
  }
  site.publish(entries);
  expect(await subscribe()).toMatchObject({ skillCount: 40 });
  expect(sockets.size).toBeLessThan(20);
});

it('looks in the older place when a bucket denies the newer one', async () => {
  const { pages } = outside.site;
  pages.set(SiteServer.INDEX, (response) => response.writeHead(403).end('<Error/>'));
  const { id, failure } = await subscribe();
  expect(failure?.message).toContain('403');
  pages.set('/.well-known/skills/index.json', JSON.stringify({ skills: [{ name: 'a', files: ['SKILL.md'] }] }));
  pages.set('/.well-known/skills/a/SKILL.md', skillMd('a'));
  expect(await outside.refresh(id)).toMatchObject({ state: 'current', skillCount: 1 });
});

it('reaches a site by its name', async () => {
  const scope = outside.site.host.origin.replace('127.0.0.1', 'localhost');
  await connect({ scope });
  outside.site.publish([entry('a')]);
  expect(await outside.subscribe(scope)).toMatchObject({ state: 'current', skillCount: 1 });
});

it.skipIf(!hasProgram('tar'))('reads a tarball', async () => {
  const folder = testkit.scratchFolder();
  testkit.writeFiles(folder, { 'SKILL.md': skillMd('a'), 'references/b.md': 'B' });
  outside.site.publish([outside.site.artifact('a', execFileSync('tar', ['-czC', folder, '.']))]);
  await subscribe();
  await outside.install('a');
  expect(await kit.text('a', 'references/b.md')).toBe('B');
});

it('reads an index of version 0.1.0, and says that nothing could be verified', async () => {
  const { pages } = outside.site;
  pages.set(SiteServer.INDEX, (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Hello'));
  pages.set(
    '/.well-known/skills/index.json',
    JSON.stringify({ skills: [{ name: 'a', files: ['SKILL.md', 'b #1.md'] }] }),
  );
  pages.set('/.well-known/skills/a/SKILL.md', skillMd('a')).set('/.well-known/skills/a/b%20%231.md', 'One');
  expect(await subscribe()).toMatchObject({ skillCount: 1, notes: [expect.stringContaining('no digests')] });
  await outside.install('a');
  expect(await kit.hub.admin.call('skillCheckUpdates')).toMatchObject([{ state: 'current' }]);
  pages.set('/.well-known/skills/a/b%20%231.md', 'Two');
  await kit.hub.admin.call('skillUpdate', { name: 'a' });
  expect(await kit.text('a', 'b #1.md')).toBe('Two');
});

it('downloads only changed entries, and keeps the last good one when a digest is wrong', async () => {
  const { site } = outside;
  const [a, b] = [entry('a'), entry('b')];
  site.publish([a, b, entry('c')]);
  const { id } = await subscribe();
  const [before] = await outside.picks('b');
  downloads();
  await outside.refresh(id);
  expect(downloads()).toEqual([]);

  const wrong = (name) => ({ ...entry(name, 'Changed.'), digest: a.digest });
  site.publish([a, wrong('b'), wrong('d')]);
  const { state, notes } = await outside.refresh(id);
  expect(downloads().sort()).toEqual(['GET /artifacts/b', 'GET /artifacts/d']);
  expect([state, ...notes.sort()]).toEqual([
    'current',
    expect.stringMatching(/^b is listed as it last was.*digest/),
    expect.stringMatching(/^d was left out.*digest/),
  ]);
  expect(await outside.names()).toEqual(['a', 'b']);
  expect(await kit.hub.admin.call('outsideInstall', { skills: [before] })).toMatchObject([{ outcome: 'installed' }]);
});

it('follows no link or redirect to a host that is not allowed, and sends a site no credential', async () => {
  const [{ site }, other] = [outside, await otherSite()];
  await connect({ scope: site.host.origin, token: 'for-git-alone' });
  const away = other.artifact('away', skillMd('away'));
  const elsewhere = other.host.origin + away.url;
  site.pages.set('/out', redirect(elsewhere)).set('/in', redirect('/artifacts/near')).set('/loop', redirect('/loop'));
  site.publish([
    { ...entry('near'), url: '/in' },
    { ...away, url: elsewhere },
    { ...away, name: 'moved', url: '/out' },
    { ...away, name: 'loop', url: '/loop' },
    { ...away, name: 'login', url: site.host.origin.replace('//', '//user:word@') + '/in' },
  ]);
  const { id, notes } = await subscribe();
  expect(notes.sort()).toEqual([
    expect.stringMatching(/^away .*not an allowed/),
    expect.stringMatching(/^login .*password/),
    expect.stringMatching(/^loop .*redirects more than/),
    expect.stringMatching(/^moved .*not an allowed/),
  ]);
  expect([other.host.requests, site.host.credentials, await outside.names()]).toEqual([[], [], ['near']]);

  site.pages.set(SiteServer.INDEX, redirect(other.host.origin + SiteServer.INDEX));
  expect(await outside.refresh(id)).toMatchObject({ skillCount: 1, failure: { error: 'HOST_NOT_ALLOWED' } });
  expect(other.host.requests).toEqual([]);
});

const inflating = (size) => (response) =>
  response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(size, ' ')));

it.each([
  ['is missing', undefined, 'NO_SKILLS'],
  ['is cut short', '{"skills": [', 'BAD_INDEX'],
  [
    'is of a later version',
    '{"$schema": "https://schemas.agentskills.io/discovery/1.0.0/schema.json", "skills": []}',
    'BAD_INDEX',
  ],
  ['has no usable entry', '{"skills": [{"name": "../a"}]}', 'BAD_INDEX'],
  ['lists too many', JSON.stringify({ skills: Array(LIMITS.sourceSkills + 1).fill(0) }), 'TOO_LARGE'],
  ['inflates past the limit', inflating(LIMITS.indexBytes + 1), 'TOO_LARGE'],
  ['needs a log-in', (response) => response.writeHead(401).end(), 'HOST_FAILED'],
  ['stops half way', (response) => response.write('{'), 'HOST_STALLED'],
])('says why when the index %s', async (_, page, error) => {
  if (page) outside.site.pages.set(SiteServer.INDEX, page);
  expect(await subscribe()).toMatchObject({ state: 'failed', failure: { error } });
});

it('leaves out an archive that is damaged, has no SKILL.md or claims to be huge, and lists the rest', async () => {
  const { site } = outside;
  const huge = testkit.zipOf([{ name: 'SKILL.md', content: 'x', size: 2 ** 30 }]);
  const bad = Object.entries({ cut: huge.subarray(0, 40), empty: { 'README.md': 'Hi' }, huge });
  site.publish([entry('a'), ...bad.map(([name, content]) => site.artifact(name, content))]);
  const { skillCount, notes } = await subscribe();
  expect([skillCount, ...notes.sort()]).toEqual([
    1,
    ...[/damaged/, /no SKILL/, /limit/].map((cause) => expect.stringMatching(cause)),
  ]);
});

it.skipIf(!hasProgram('openssl'))("uses the host's proxy and CA", async () => {
  const tls = testkit.testCertificate();
  const [site, proxy] = [await otherSite(tls), await ProxyServer.start('user:word')];
  onTestFinished(() => proxy.stop());
  site.publish([site.artifact('a', skillMd('a'))]);
  await connect({ scope: site.host.origin, proxy: proxy.url.replace('//', '//user:word@') });
  const { id, failure } = await outside.subscribe(site.host.origin);
  expect(failure?.hint).toContain('CA certificate');
  await kit.hub.admin.call('gitConnectionSave', { scope: site.host.origin, ca: tls.ca });
  expect(await outside.refresh(id)).toMatchObject({ state: 'current', skillCount: 1 });
  expect(proxy.passed).toBeGreaterThan(1);
});

it('checks and takes updates with no subscription, downloading only what changed', async () => {
  const { admin } = kit.hub;
  const [same, broken] = [entry('same'), entry('broken')];
  outside.site.publish([same, broken, entry('newer'), entry('gone')]);
  const { id } = await subscribe();
  await outside.install('same', 'broken', 'newer', 'gone');
  await admin.call('outsideUnsubscribe', { id });
  outside.site.publish([same, { ...broken, digest: same.digest }, entry('newer', 'Second.'), entry('unasked')]);
  downloads();

  const checks = await admin.call('skillCheckUpdates');
  const states = Object.fromEntries(checks.map(({ name, state }) => [name, state]));
  expect(states).toEqual({ same: 'current', broken: 'failed', newer: 'available', gone: 'gone' });
  expect(downloads().sort()).toEqual(['GET /artifacts/broken', 'GET /artifacts/newer']);
  expect(await admin.call('skillUpdate', { name: 'newer' })).toMatchObject({ outcome: 'updated' });
  expect(await kit.text('newer')).toContain('Second.');
});

it('restores from the lock file what the site still has as it was', async () => {
  const same = entry('same');
  outside.site.publish([same, entry('newer'), entry('gone')]);
  await subscribe();
  await outside.install('same', 'newer', 'gone');
  outside.site.publish([same, entry('newer', 'Second.')]);

  const hub = await testkit.startHub({ env: { SKILLHUB_GIT_HOSTS: outside.site.host.origin } });
  onTestFinished(() => hub.stop());
  const lock = JSON.parse(readFileSync(join(kit.hub.home, 'lock.json'), 'utf8'));
  const results = await hub.admin.call('skillRestoreLock', lock);
  expect(results.map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
    'gone mismatch',
    'newer mismatch',
    'same restored',
  ]);
  expect(await hub.admin.call('skillMetas')).toMatchObject([
    { source: 'well-known', fingerprint: lock.skills.same.fingerprint },
  ]);
});
