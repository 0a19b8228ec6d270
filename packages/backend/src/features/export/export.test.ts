import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { hasProgram, scratchFolder, skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const withUnzip = it.runIf(hasProgram('unzip'));
const BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const LATIN1 = Buffer.from('caf\xe9;1\r\n', 'latin1');

async function unzipped(names) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'export.zip'), await kit.hub.admin.call('skillExport', { names }));
  execFileSync('unzip', ['-q', 'export.zip', '-d', 'out'], { cwd: folder });
  return join(folder, 'out');
}

withUnzip('case 23: keeps the executable bit through an edit and an export', async () => {
  await kit.install(kit.repo({ 'SKILL.md': skillMd('a'), 'scripts/hi.sh': { executable: '#!/bin/sh\n' } }).url);
  await kit.hub.admin.call('skillEdit', { name: 'a', content: skillMd('a', { body: 'Edited.' }) });
  const out = await unzipped(['a']);
  const isExecutable = (path) => (statSync(join(out, 'a', path)).mode & 0o100) !== 0;
  expect(['scripts/hi.sh', 'SKILL.md'].map(isExecutable)).toEqual([true, false]);
  expect(readFileSync(join(out, 'a/SKILL.md'), 'utf8')).toContain('Edited.');
});

withUnzip('case 24: gives back the very bytes that were uploaded', async () => {
  await kit.hub.admin.upload({ 'a/SKILL.md': skillMd('a'), 'a/blob': BYTES, 'a/rates.csv': LATIN1 }, { install: true });
  const out = await unzipped(['a']);
  expect(['blob', 'rates.csv'].map((path) => readFileSync(join(out, 'a', path)))).toEqual([BYTES, LATIN1]);
});

withUnzip('exports the library in file-safe folders, which upload to the same fingerprints', async () => {
  const skills = Object.fromEntries(
    ['ci/cd', 'con', '.git', 'tests'].map((name, at) => [`s${at}/SKILL.md`, skillMd(name)]),
  );
  const odd = {
    's0/cafe\u0301.md': 'NFD',
    's0/.env': 'A=1',
    's0/empty': '',
    's0/__pycache__/a': BYTES,
    's1/x': { executable: 'x' },
  };
  await kit.install(kit.repo({ ...skills, ...odd }).url);
  expect(
    readdirSync(await unzipped())
      .sort()
      .join(' '),
  ).toMatch(/^_git~\w+ ci_cd~\w+ con_~\w+ tests$/);
  expect(readdirSync(await unzipped(['TESTS', 'tests', 'con']))).toHaveLength(2);

  const prints = async () =>
    Object.fromEntries((await kit.hub.admin.call('skillMetas')).map((meta) => [meta.name, meta.fingerprint]));
  const [before, zip] = [await prints(), await kit.hub.admin.call('skillExport')];
  await kit.hub.admin.call('skillUninstall', { names: await kit.names() });
  await kit.hub.admin.upload(zip, { install: true });
  expect(await prints()).toEqual(before);
});

it('says when there is nothing to export', async () => {
  expect((await kit.hub.admin.fail('skillExport')).error).toBe('NO_SKILLS');
  expect((await kit.hub.admin.fail('skillExport', { names: ['nope'] })).error).toBe('SKILL_NOT_FOUND');
});
