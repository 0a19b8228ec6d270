import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { api } from '@skillhub/contract';
import { hasProgram, scratchFolder, skillMd, writeFiles, zipOf } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const upload = (files, query) => kit.hub.admin.upload(files, query);
const install = async (files, query) => (await upload(files, { install: true, ...query })).data.results;
const pathsOf = async (name) => (await kit.info(name)).files.map(({ path }) => path);
const kept = () => readdirSync(join(kit.hub.home, 'cache', 'uploads')).length;

it("case 20: takes Finder's zip, with a tarball inside the skill, through discover, preview and install", async () => {
  const names = ['a/.DS_Store', '__MACOSX/a/._SKILL.md', 'a/assets/kit.tar.gz'];
  const zip = zipOf([
    { name: 'a/SKILL.md', content: skillMd('a') },
    ...names.map((name) => ({ name, content: gzipSync(name) })),
  ]);
  const { url, diagnostics } = (await upload(zip)).data;
  expect(diagnostics).toEqual([]);
  const found = await kit.hub.admin.call('skillDiscover', { url });
  expect(found.skills).toMatchObject([{ path: '.', name: 'a', diagnostics: [], suggested: true }]);
  expect((await kit.hub.admin.call('skillPreview', { url, path: '.' })).content).toContain('Body of a.');
  expect(await kit.names()).toEqual([]);

  await kit.hub.admin.call('skillInstall', { url, commit: found.commit });
  expect(await kit.meta('a')).toMatchObject({ source: 'upload', sourceUrl: null, path: '.' });
  expect(await pathsOf('a')).toEqual(['SKILL.md', 'assets/kit.tar.gz']);
});

it.runIf(hasProgram('tar') && hasProgram('zip')).each([
  ['tar', ['-cf', '-', './a']],
  ['tar', ['--format=pax', '-czf', '-', '-C', 'a', '.']],
  ['zip', ['-qry', 'a.zip', 'a']],
])('gives the fingerprint that git gives, from %s %j', async (program, args) => {
  const [cwd, long] = [scratchFolder(), `参考/${'long-'.repeat(30)}.md`];
  writeFiles(cwd, { 'a/SKILL.md': skillMd('a'), 'a/hi.sh': '#!/bin/sh\n', [`a/${long}`]: 'L' });
  chmodSync(join(cwd, 'a/hi.sh'), 0o755);
  symlinkSync(long, join(cwd, 'a/link.md'));
  const printed = execFileSync(program, args, { cwd });
  await kit.install(
    kit.repo({ 'SKILL.md': skillMd('a'), 'hi.sh': { executable: '#!/bin/sh\n' }, [long]: 'L', 'link.md': 'L' }).url,
  );
  const archive = printed.length ? printed : execFileSync('cat', ['a.zip'], { cwd });
  expect(await install(archive)).toMatchObject([{ outcome: 'unchanged' }]);
});

it('takes a folder, a lone SKILL.md and an archive sent as a form', async () => {
  await install({
    'set/一/SKILL.md': skillMd('one'),
    'set/一/说明.md': 'n',
    'set/two/SKILL.md': skillMd('two'),
    'set/.git/HEAD': 'x',
  });
  await install(Buffer.from(skillMd('three')));
  await install({ 'SKILL (1).md': skillMd('four') });
  await install({ 'five.skill': zipOf([{ name: 'SKILL.md', content: '---\ndescription: No name.\n---\nBody' }]) });
  expect(await kit.names()).toEqual(['five', 'four', 'one', 'three', 'two']);
  expect([await pathsOf('one'), await pathsOf('four')]).toEqual([['SKILL.md', '说明.md'], ['SKILL.md']]);
});

it('replaces a skill with a changed upload only when told to, and keeps its id', async () => {
  const version = (body) => Buffer.from(skillMd('a', { body }));
  await install(version('one'));
  const { id } = await kit.meta('a');
  expect(await install(version('one'))).toMatchObject([{ outcome: 'unchanged' }]);
  expect(await install(version('two'))).toMatchObject([
    { outcome: 'conflict', reason: expect.stringContaining('upload') },
  ]);
  expect(await install(version('two'), { onConflict: 'replace' })).toMatchObject([{ detail: 'replaced' }]);
  expect([await kit.meta('a'), await kit.text('a')]).toMatchObject([{ id, revision: 2 }, 'two\n']);
});

it('refuses a file past the limit unless it is left out', async () => {
  const { url } = (await upload({ 'a/SKILL.md': skillMd('a'), 'a/film.bin': Buffer.alloc(26 * 2 ** 20) })).data;
  expect(await kit.install(url)).toMatchObject([{ outcome: 'invalid', reason: expect.stringContaining('film.bin') }]);
  expect(await kit.install(url, { choices: { '.': { exclude: ['film.bin'] } } })).toMatchObject([
    { outcome: 'installed' },
  ]);
});

it.each([
  ['an encrypted zip', zipOf([{ name: 'SKILL.md', content: 'x', flags: 1 }]), 'BAD_UPLOAD', /password/],
  ['a zip that claims 2 GiB', zipOf([{ name: 'SKILL.md', size: 2 ** 31 }]), 'TOO_LARGE', /1024 MiB/],
  ['a zip without a skill', zipOf([{ name: 'a.zip' }]), 'NO_SKILLS', /no SKILL.md/],
  ['an empty body', Buffer.alloc(0), 'BAD_UPLOAD', /empty/],
  ['an empty form', {}, expect.stringMatching(/BAD_UPLOAD|VALIDATION/), /no file|form/],
])('refuses %s, and keeps nothing of it', async (_, body, error, cause) => {
  const { url } = (await upload(Buffer.from(skillMd('a')))).data;
  const before = kept();
  expect(await upload(body)).toMatchObject({ error, message: expect.stringMatching(cause) });
  expect(kept()).toBeLessThanOrEqual(before);
  expect((await kit.hub.admin.fail('skillInstall', { url: `${url}0` })).error).toBe('UPLOAD_GONE');
});

it('tidies up after a sender who goes away, and refuses a form that is cut short or holds a field', async () => {
  await kit.hub.restart();
  const headers = { authorization: kit.hub.admin.token, 'content-type': 'multipart/form-data; boundary=b' };
  const [url, part] = [
    kit.hub.url + api.skillUpload.path,
    '--b\r\nContent-Disposition: form-data; name="f"; filename="a"\r\n\r\nabc',
  ];
  for (const body of [part, `${part}\r\n--b\r\nContent-Disposition: form-data; name="install"\r\n\r\ntrue\r\n--b--`])
    expect((await fetch(url, { method: 'POST', headers, body })).status).toBe(400);

  const sender = request(url, { method: 'POST', headers }).on('error', () => {});
  sender.write(part);
  await expect.poll(kept).toBe(1);
  sender.destroy();
  await expect.poll(kept).toBe(0);
});
