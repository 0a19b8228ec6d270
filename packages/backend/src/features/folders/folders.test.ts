import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder, skillMd, startHub, writeFiles } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const at = (path) => join(kit.hub.skillsDir, path);
const write = (files) => writeFiles(kit.hub.skillsDir, files);
const shows = (...names) => expect.poll(kit.names).toEqual(names);
const codes = async (name) => (await kit.meta(name)).diagnostics.map((diagnostic) => diagnostic.code);
let markers = 0;

/** Waits until the hub has seen everything written so far. */
async function rescanned() {
  const name = `marker-${++markers}`;
  write({ [`${name}/SKILL.md`]: skillMd(name) });
  await expect.poll(kit.names).toContain(name);
  rmSync(at(name), { recursive: true });
  await expect.poll(kit.names).not.toContain(name);
}

afterEach(async () => {
  for (const name of readdirSync(kit.hub.skillsDir)) rmSync(at(name), { recursive: true });
  await expect.poll(() => kit.hub.admin.call('skillList', { source: 'local' })).toEqual([]);
});

describe('a watched folder', () => {
  it('shows what is dropped in and what changes, and keeps the switch', async () => {
    write({
      'team/drop/SKILL.md': skillMd('drop'),
      'team/drop/run.sh': 'echo',
      'team/drop/node_modules/x/SKILL.md': skillMd('x'),
      'team/drop/.env': 'KEY=1',
    });
    await shows('drop');
    await kit.hub.admin.call('skillSetStatus', { name: 'drop', status: 0 });
    write({ 'team/drop/SKILL.md': skillMd('drop', { body: 'Changed.' }) });
    await expect.poll(() => kit.text('drop')).toBe('Changed.\n');
    chmodSync(at('team/drop/run.sh'), 0o755);
    await expect
      .poll(async () => (await kit.info('drop')).files)
      .toMatchObject([{}, { path: 'run.sh', executable: true }]);
    expect(await kit.meta('drop')).toMatchObject({ source: 'local', path: 'team/drop', status: 0 });
  });

  it('gives the fingerprint that git gives', async () => {
    const files = { 'SKILL.md': skillMd('same'), 'é/ü.md': 'x', 'b.sh': 'y' };
    await kit.install(kit.repo({ ...files, 'b.sh': { executable: 'y' } }).url);
    await kit.hub.stop();
    writeFiles(at('same'), files);
    chmodSync(at('same/b.sh'), 0o755);
    await kit.hub.restart();
    expect((await kit.meta('same-2')).fingerprint).toBe((await kit.meta('same')).fingerprint);
  });

  it('lists a broken skill as invalid, and keeps the last good revision of one that breaks', async () => {
    write({ 'bad/SKILL.md': '---\nname: bad\n', 'good/SKILL.md': skillMd('good') });
    await shows('bad', 'good');
    expect((await kit.meta('bad')).state).toBe('invalid');
    expect((await (await kit.agent()).tool('read_skill', { name: 'bad' })).isError).toBe(true);

    write({ 'bad/SKILL.md': skillMd('bad'), 'good/SKILL.md': '---\nname: good\n' });
    await expect.poll(() => codes('good')).toEqual(['FOLDER_BROKEN']);
    expect([(await kit.meta('bad')).state, await kit.text('good')]).toEqual(['ready', 'Body of good.\n']);
    write({ 'good/SKILL.md': skillMd('good') });
    await expect.poll(() => codes('good')).toEqual([]);
  });

  it('gives the later of two with one name a suffix that lasts', async () => {
    write({ 'z/SKILL.md': skillMd('twin', { body: 'First.' }) });
    await shows('twin');
    write({ 'a/SKILL.md': skillMd('twin', { body: 'Second.' }) });
    await shows('twin', 'twin-2');
    await kit.hub.restart();
    expect([await kit.text('twin-2'), await codes('twin-2')]).toEqual([
      'Second.\n',
      expect.arrayContaining(['NAME_SUFFIXED']),
    ]);
  });

  it('lets an uninstall outlast changes and restarts, and catches up on restore', async () => {
    write({ 'unwanted/SKILL.md': skillMd('unwanted') });
    await shows('unwanted');
    await kit.hub.admin.call('skillUninstall', { name: 'unwanted' });
    write({ 'unwanted/SKILL.md': skillMd('unwanted', { body: 'Changed.' }) });
    await kit.hub.restart();
    await rescanned();
    expect(await kit.names()).toEqual([]);
    await kit.hub.admin.call('skillRestore', { name: 'unwanted' });
    await expect.poll(() => kit.text('unwanted')).toBe('Changed.\n');
  });

  it('keeps the id and assignments of a folder that vanishes, returns and is renamed', async () => {
    write({ 'roams/SKILL.md': skillMd('roams') });
    await shows('roams');
    const [{ id }, agent, away] = [
      await kit.meta('roams'),
      await kit.agent({ skills: ['roams'] }),
      join(scratchFolder(), 'away'),
    ];
    renameSync(at('roams'), away);
    await shows();
    renameSync(away, at('roams'));
    await shows('roams');
    renameSync(at('roams'), at('renamed'));
    await expect.poll(() => kit.meta('roams')).toMatchObject({ id, path: 'renamed' });
    expect((await agent.tool('read_skill', { name: 'roams' })).text).toBe('Body of roams.');
  });

  it('merges with console edits, and never writes to the folder', async () => {
    const text = (first, last) => skillMd('mixed', { body: `${first}\n\nmiddle\n\n${last}` });
    write({ 'mixed/SKILL.md': text('one', 'two') });
    await shows('mixed');
    await kit.hub.admin.call('skillEdit', { name: 'mixed', content: text('console', 'two') });
    expect(readFileSync(at('mixed/SKILL.md'), 'utf8')).toBe(text('one', 'two'));
    write({ 'mixed/SKILL.md': text('one', 'folder') });
    await expect.poll(() => kit.text('mixed', 'SKILL.md')).toBe(text('console', 'folder'));

    write({ 'mixed/SKILL.md': text('clash', 'folder') });
    await expect.poll(() => codes('mixed')).toEqual(['MERGE_CONFLICT']);
    expect(await kit.text('mixed', 'SKILL.md')).toBe(text('console', 'folder'));
    await kit.hub.admin.call('skillEdit', { name: 'mixed', content: text('clash', 'folder') });
    await expect.poll(() => kit.info('mixed')).toMatchObject({ diagnostics: [], edited: false });
  });

  it('removes nothing while the root is missing or not configured, and knows its skills in a new root', async () => {
    write({ 'stays/SKILL.md': skillMd('stays') });
    await shows('stays');
    const [{ id }, moved] = [await kit.meta('stays'), join(scratchFolder(), 'moved')];
    renameSync(kit.hub.skillsDir, moved);
    await kit.hub.restart();
    expect(await kit.names()).toEqual(['stays']);

    kit.hub.env.SKILLHUB_SKILLS_DIR = moved;
    await kit.hub.restart();
    expect(await kit.hub.admin.call('skillMetas')).toMatchObject([{ id, sourceUrl: moved }]);

    kit.hub.env.SKILLHUB_SKILLS_DIR = kit.hub.skillsDir;
    await kit.hub.restart();
    renameSync(moved, kit.hub.skillsDir);
    await expect.poll(() => kit.hub.admin.call('skillMetas')).toMatchObject([{ id, sourceUrl: kit.hub.skillsDir }]);
  });

  it('case 16: follows a linked skill folder, but no link out of a skill', async () => {
    const outside = scratchFolder();
    writeFiles(outside, { 'linked/SKILL.md': skillMd('linked'), 'private.txt': 'private' });
    symlinkSync(join(outside, 'private.txt'), join(outside, 'linked/leak'));
    symlinkSync(join(outside, 'linked'), at('linked'));
    await shows('linked');
    expect(await kit.info('linked')).toMatchObject({
      files: [{ path: 'SKILL.md' }],
      diagnostics: [{ code: 'LINK_ESCAPES' }],
    });
    await rescanned();
    writeFiles(outside, { 'linked/SKILL.md': skillMd('linked', { body: 'Changed.' }) });
    await expect.poll(() => kit.text('linked')).toBe('Changed.\n');
  });

  it('leaves a skill with its own folder when that is copied to start another', async () => {
    write({ 'zeta/SKILL.md': skillMd('zeta') });
    await shows('zeta');
    const { id } = await kit.meta('zeta');
    cpSync(at('zeta'), at('alpha'), { recursive: true });
    await rescanned();
    write({ 'alpha/SKILL.md': skillMd('alpha') });
    await shows('alpha', 'zeta');
    expect(await kit.meta('zeta')).toMatchObject({ id, path: 'zeta' });
  });

  it('shows a newcomer in the folder of a skill that was uninstalled', async () => {
    write({ 'reused/SKILL.md': skillMd('old') });
    await shows('old');
    await kit.hub.admin.call('skillUninstall', { name: 'old' });
    write({ 'reused/SKILL.md': skillMd('newcomer') });
    await shows('newcomer');
  });

  it('does not bring back a skill that one from git replaced', async () => {
    write({ 'swapped/SKILL.md': skillMd('swapped') });
    await shows('swapped');
    await kit.install(kit.repo({ 'SKILL.md': skillMd('swapped', { body: 'From git.' }) }).url, {
      onConflict: 'replace',
    });
    await rescanned();
    expect([await kit.names(), await kit.text('swapped')]).toEqual([['swapped'], 'From git.\n']);
  });

  it('leaves out env files and says so, and follows a link to a folder of skills', async () => {
    const team = scratchFolder();
    writeFiles(team, {
      'keys/SKILL.md': skillMd('keys'),
      'keys/.env.production': 'K=1',
      'keys/.envrc': 'K=1',
      'keys/.env.example': 'K=',
    });
    symlinkSync(team, at('team'));
    await shows('keys');
    expect([(await kit.info('keys')).files.map(({ path }) => path), await codes('keys')]).toEqual([
      ['.env.example', 'SKILL.md'],
      ['ENV_FILE', 'ENV_FILE'],
    ]);
  });

  it('makes no revision and no event when nothing changed', async () => {
    write({ 'calm/SKILL.md': skillMd('calm'), 'worse/SKILL.md': '---\n' });
    await shows('calm', 'worse');
    const before = await kit.hub.admin.call('skillMetas');
    write({ 'calm/SKILL.md': skillMd('calm') });
    await rescanned();
    await kit.hub.restart();
    expect(await kit.hub.admin.call('skillMetas')).toEqual(before);
  });
});

it('by default watches the bundled folder, and ./skills once it exists', async () => {
  const hub = await startHub({ env: { SKILLHUB_SKILLS_DIR: '' } });
  onTestFinished(() => hub.stop());
  const waiting = { state: 'needs-setup', sourceUrl: 'bundled', diagnostics: [{ code: 'NEEDS_SETUP' }] };
  expect((await hub.admin.call('skillMetas')).sort((a, b) => a.name.localeCompare(b.name))).toMatchObject([
    { name: 'csv-to-xlsx', ...waiting },
    ...['answers', 'checks', 'policy'].map((part) => ({ name: `expense-${part}`, state: 'ready', diagnostics: [] })),
    { name: 'expenses-knowledge-injection', state: 'ready', diagnostics: [{ code: 'UNKNOWN_AGENT' }] },
    { name: 'greeting', state: 'ready', sourceUrl: 'bundled', diagnostics: [] },
    { name: 'markdown-to-html', ...waiting },
    { name: 'skill-stack', state: 'ready', diagnostics: [] },
  ]);
  const staged = scratchFolder();
  writeFiles(staged, { 'mine/SKILL.md': skillMd('mine') });
  mkdirSync(join(hub.folder, 'skills'));
  cpSync(staged, join(hub.folder, 'skills'), { recursive: true });
  await expect.poll(() => hub.admin.call('skillList', { keyWord: 'mine' })).toHaveLength(1);
  expect(JSON.parse(readFileSync(join(hub.home, 'origins/mine.json'), 'utf8')).url).toBe('../skills');
});
