import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { skillMd, writeFiles } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const call = (...args) => kit.hub.admin.call(...args);
const create = (name, more) => call('skillCreate', { name, content: skillMd(name, more) });

describe('history', () => {
  it('case 23: lists revisions with author and diff, and rolls back, modes and all, with the source gone', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': skillMd('a'), 'hi.sh': { executable: 'echo hi' } });
    await kit.install(url);
    const { fingerprint } = await kit.meta('a');
    kit.git.commit(name, { 'SKILL.md': skillMd('a'), 'hi.sh': 'echo hi' });
    await (await kit.hub.addUser('admin', 'second')).call('skillUpdate', { name: 'a' });
    expect((await call('skillCompare', { name: 'a', to: 2 })).files).toMatchObject([
      { path: 'hi.sh', before: { executable: true }, after: { executable: false } },
    ]);

    kit.git.intercept = (_, response) => Boolean(response.writeHead(500).end());
    expect(await call('skillRollback', { name: 'a', revision: 1 })).toMatchObject({ outcome: 'saved', revision: 3 });
    expect(await call('skillRevisions', { name: 'a' })).toMatchObject([
      { revision: 3, fingerprint, cause: 'rollback', parent: 1, live: true },
      { revision: 2, author: 'second', live: false },
      { revision: 1, fingerprint, author: 'admin', createTime: expect.any(String) },
    ]);
    expect((await kit.hub.admin.fail('skillRollback', { name: 'a', revision: 9 })).status).toBe(404);

    kit.git.intercept = undefined;
    expect(await call('skillUpdates')).toMatchObject([{ state: 'available' }]);
    expect(await call('skillUpdate', { name: 'a' })).toEqual({ outcome: 'updated' });
  });

  it('undoes a replace, source included', async () => {
    const [one, two] = ['ONE', 'TWO'].map((body) => kit.repo({ 'SKILL.md': skillMd('a', { body }) }));
    await kit.install(one.url);
    await kit.install(two.url, { onConflict: 'replace' });
    await call('skillRollback', { name: 'a', revision: 1 });
    expect([await kit.text('a'), await kit.info('a')]).toMatchObject(['ONE\n', { sourceUrl: one.url, edited: false }]);
  });

  it("keeps a watched skill's rollback through rescans, and restores one whose folder is gone as the hub's own", async () => {
    const write = (body) => writeFiles(kit.hub.skillsDir, { 'w/SKILL.md': skillMd('w', { body }) });
    write('One.');
    await expect.poll(kit.names).toEqual(['w']);
    write('Two.');
    await expect.poll(() => kit.text('w')).toBe('Two.\n');
    await call('skillRollback', { name: 'w', revision: 1 });
    await kit.hub.restart();
    expect(await kit.text('w')).toBe('One.\n');

    rmSync(join(kit.hub.skillsDir, 'w'), { recursive: true });
    await expect.poll(async () => (await call('skillTrash'))[0]).toMatchObject({ name: 'w', reason: 'vanished' });
    await call('skillRestore', { name: 'w' });
    await kit.hub.restart();
    expect(await kit.meta('w')).toMatchObject({ source: 'authored' });
  });
});

describe('the trash', () => {
  it('restores a watched skill whose folder was deleted after it was uninstalled', async () => {
    writeFiles(kit.hub.skillsDir, { 'late/SKILL.md': skillMd('late') });
    await expect.poll(kit.names).toEqual(['late']);
    await call('skillUninstall', { name: 'late' });
    rmSync(join(kit.hub.skillsDir, 'late'), { recursive: true });
    await kit.hub.restart();
    await call('skillRestore', { name: 'late' });
    await kit.hub.restart();
    expect(await kit.meta('late')).toMatchObject({ source: 'authored', diagnostics: [] });
  });

  it('says what uses a skill before it goes', async () => {
    await Promise.all([create('base'), create('top', { extra: 'depends_on: [Base]' })]);
    await kit.agent({ name: 'user', skills: ['base'] });
    expect(await call('skillUsage', { names: ['base'] })).toMatchObject([
      { name: 'base', agents: ['user'], dependents: ['top'] },
    ]);
    expect((await call('skillUsage', { names: ['base', 'top'] }))[0].dependents).toEqual([]);
  });

  it('restores by id under an alias when the name is taken', async () => {
    const { id } = await create('twin', { body: 'First.' });
    await call('skillUninstall', { name: 'twin' });
    await create('twin');
    expect((await call('skillTrash'))[0]).toMatchObject({ id, reason: 'uninstalled' });
    await call('skillRestore', { id, alias: 'twin-old' });
    expect(await kit.text('twin-old')).toBe('First.\n');
  });
});

describe('the editor', () => {
  it('adds, moves, marks and removes files in one revision', async () => {
    await kit.install(kit.repo({ 'SKILL.md': skillMd('a'), 'old.md': 'old', 'run.sh': 'echo', 'junk.md': '' }).url);
    const edits = [
      { path: 'docs/new.md', from: 'old.md' },
      { path: 'run.sh', executable: true },
      { path: 'junk.md', remove: true },
      { path: 'logo.bin', base64: 'AAEC' },
    ];
    expect(await call('skillSave', { name: 'a', baseRevision: 1, edits })).toMatchObject({
      outcome: 'saved',
      revision: 2,
    });
    expect((await kit.info('a')).files.slice(1)).toMatchObject([
      { path: 'docs/new.md', size: 3 },
      { path: 'logo.bin', size: 3 },
      { path: 'run.sh', executable: true, size: 4 },
    ]);
    expect((await kit.hub.admin.fail('skillSave', { name: 'a', baseRevision: 1, edits: [] })).error).toBe(
      'REVISION_CONFLICT',
    );
    expect((await call('skillSave', { name: 'a', edits: [] })).outcome).toBe('unchanged');
  });

  it.each([
    { path: '../x', content: '' },
    { path: '/x', content: '' },
    { path: '.git/config', content: '' },
    { path: 'sub/SKILL.md', content: '' },
    { path: 'notes.md/x', content: '' },
    { path: 'SKILL.md', remove: true },
    { path: 'SKILL.md', from: 'notes.md' },
    { path: 'missing.md', remove: true },
  ])('refuses %j, and changes nothing', async (edit) => {
    await kit.install(kit.repo({ 'SKILL.md': skillMd('a'), 'notes.md': 'n' }).url);
    expect(
      await kit.hub.admin.fail('skillSave', { name: 'a', edits: [{ path: 'fine.md', content: '' }, edit] }),
    ).toHaveProperty('hint');
    expect((await kit.meta('a')).revision).toBe(1);
  });

  it('checks a draft without saving it', async () => {
    await create('a');
    const draft = await call('skillCheckDraft', {
      name: 'a',
      edits: [{ path: 'SKILL.md', content: skillMd('a', { description: 'Room #4', body: 'Draft.' }) }],
    });
    expect(draft).toMatchObject({ body: 'Draft.\n', refusal: { code: 'VALUE_CUT_BY_COMMENT', line: 3 } });
    expect(await kit.text('a')).toBe('Body of a.\n');
  });
});
