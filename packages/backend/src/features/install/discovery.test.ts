import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const discover = (url, more = {}) => kit.hub.admin.call('skillDiscover', { url, ...more });
const paths = (found) => found.skills.map((skill) => skill.path).sort();
const codes = (skill) => skill.diagnostics.map((diagnostic) => diagnostic.code);

describe('discover', () => {
  it('lists skills with the commit, and installs nothing', async () => {
    const { url, commit } = kit.repo({ 'a/SKILL.md': skillMd('a'), 'a/notes.md': '12345', 'README.md': 'hi' });
    const found = await discover(url);
    expect(found).toMatchObject({
      commit,
      ref: 'main',
      skills: [{ path: 'a', name: 'a', description: 'About a.', fileCount: 2 }],
    });
    expect(await kit.hub.admin.call('skillPreview', { url, commit, path: 'a' })).toMatchObject({
      content: 'Body of a.\n',
    });
    expect(await kit.names()).toEqual([]);
  });

  it('case 12: offers a root skill and the skills beneath it, each with its own files', async () => {
    const { url } = kit.repo({
      'SKILL.md': skillMd('top'),
      'skills/a/SKILL.md': skillMd('a'),
      'skills/b/skill.md': skillMd('b'),
    });
    const found = await discover(url);
    expect(paths(found)).toEqual(['.', 'skills/a', 'skills/b']);
    expect(found.skills[0]).toMatchObject({ name: 'top', fileCount: 1, nested: ['skills/a', 'skills/b'] });
    expect((await kit.hub.admin.fail('skillInstall', { url })).error).toBe('PICK_SKILLS');
  });

  it('case 13: finds skills at any depth and in hidden folders', async () => {
    const folders = ['.curated/d', 'plugins/p/skills/c', 'skills/a', 'skills/x/y/z/b'];
    const { url } = kit.repo(
      Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, skillMd(folder.at(-1))])),
    );
    const found = await discover(url);
    expect(paths(found)).toEqual(folders);
    expect(found.skills.every((skill) => skill.suggested)).toBe(true);
  });

  it('case 14: a root skill keeps its siblings, and an exclusion outlasts an update', async () => {
    const app = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`src/${index}.js`, `// ${index}`]));
    const { url, name } = kit.repo({ 'SKILL.md': skillMd('top'), 'notes/a.md': 'note', ...app });
    const [skill] = (await discover(url)).skills;
    expect(skill).toMatchObject({
      valid: false,
      fileCount: 2002,
      parts: [{ name: 'notes' }, { name: 'src', fileCount: 2000 }],
    });
    expect(await kit.install(url)).toMatchObject([
      { outcome: 'invalid', reason: expect.stringContaining('limit is 2000') },
    ]);

    await kit.install(url, { choices: { '.': { exclude: ['src'] } } });
    kit.git.commit(name, { 'SKILL.md': skillMd('top', { body: 'Two.' }), 'notes/a.md': 'note', ...app });
    expect(await kit.install(url)).toMatchObject([{ outcome: 'installed', detail: 'updated' }]);
    expect((await kit.info('top')).files.map((file) => file.path)).toEqual(['SKILL.md', 'notes/a.md']);
  });

  it('case 15: folds identical copies, and makes a different one a choice that is not ticked', async () => {
    const { url } = kit.repo({
      '.claude/skills/a/SKILL.md': skillMd('a'),
      'examples/a/SKILL.md': skillMd('a', { body: 'Other.' }),
      'skills/a/SKILL.md': skillMd('a'),
    });
    expect((await discover(url)).skills).toMatchObject([
      { path: 'skills/a', copies: ['.claude/skills/a'], suggested: true },
      { path: 'examples/a', copies: [], suggested: false, role: 'example' },
    ]);
    const results = await kit.install(url, { onConflict: 'replace' });
    expect(results.map((result) => result.outcome)).toEqual(['installed', 'conflict']);
    expect(await kit.text('a')).toBe('Body of a.\n');
  });

  it('ticks mirrors when a repository has nothing else', async () => {
    const { url } = kit.repo({ '.claude/skills/a/SKILL.md': skillMd('a') });
    expect((await discover(url)).skills).toMatchObject([{ role: 'mirror', suggested: true }]);
  });

  it('case 16: copies what links lead to inside the tree, and reports the others', async () => {
    const outside = join(kit.hub.folder, 'outside.txt');
    writeFileSync(outside, 'private');
    const { url } = kit.repo({
      'shared/doc.md': 'shared words',
      'skills/a/SKILL.md': skillMd('a'),
      'skills/a/shared': { link: '../../shared' },
      'skills/a/loop': { link: '.' },
      'skills/a/out': { link: outside },
      'skills/a/up': { link: '../../../x' },
      'skills/a/gone': { link: 'nothing' },
      'linked/a': { link: '../skills/a' },
    });
    expect(await kit.install(url)).toMatchObject([{ path: 'skills/a', copies: ['linked/a'] }]);
    const skill = await kit.info('a');
    expect(skill.files.map((file) => file.path)).toEqual(['SKILL.md', 'shared/doc.md']);
    expect(await kit.text('a', 'shared/doc.md')).toBe('shared words');
    expect(codes(skill).sort()).toEqual(['LINK_DANGLES', 'LINK_ESCAPES', 'LINK_ESCAPES', 'LINK_LOOPS']);
  });

  it('case 17: does not fetch the large files that lie outside a small skill', async () => {
    const { url, name } = kit.repo({ 'skills/a/SKILL.md': skillMd('a'), 'data/big.bin': randomBytes(50 * 2 ** 20) });
    for (const source of [url, `${kit.git.origin}/${name}/tree/main/skills/a`]) {
      const before = kit.git.bytesSent;
      expect(paths(await discover(source))).toEqual(['skills/a']);
      expect(kit.git.bytesSent - before).toBeLessThan(20_000);
    }
  });

  it('fetches only the named skill of a repository of many', async () => {
    const noise = (index) => [
      `s${index}/SKILL.md`,
      skillMd(`s${index}`, { body: randomBytes(20_000).toString('hex') }),
    ];
    const { url } = kit.repo(Object.fromEntries(Array.from({ length: 40 }, (_, index) => noise(index))));
    const before = kit.git.bytesSent;
    expect(await kit.install(url, { skills: ['s7'] })).toMatchObject([{ name: 's7', outcome: 'installed' }]);
    expect(kit.git.bytesSent - before).toBeLessThan(50_000);
  });

  it('case 18: runs no filter or attribute, and flags an LFS pointer inside the skill only', async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
    const { url } = kit.repo({
      '.gitattributes': '*.bin filter=lfs\n*.md text eol=crlf\nnotes.md export-ignore\n',
      'a/SKILL.md': skillMd('a'),
      'a/notes.md': 'one\ntwo\n',
      'a/model.bin': pointer,
      'other.bin': pointer,
    });
    await kit.install(url);
    expect((await kit.meta('a')).diagnostics).toMatchObject([{ code: 'LFS_POINTER', file: 'model.bin' }]);
    expect(await kit.text('a', 'notes.md')).toBe('one\ntwo\n');
  });

  it('case 19: offers a submodule as a source of its own', async () => {
    const vendor = kit.repo({ 'SKILL.md': skillMd('vendor') });
    const { url } = kit.repo({
      '.gitmodules': `[submodule "v"]\n\tpath = skills/vendor\n\turl = ../${vendor.name.split('/')[1]}.git\n`,
      'skills/vendor': { submodule: vendor.commit },
    });
    const { submodules } = await discover(url);
    expect(submodules).toEqual([{ path: 'skills/vendor', url: vendor.url, commit: vendor.commit }]);
    expect(await kit.install(vendor.url, { version: vendor.commit })).toMatchObject([{ name: 'vendor' }]);
    expect(await kit.hub.admin.fail('skillInstall', { url })).toMatchObject({
      error: 'NO_SKILLS',
      hint: expect.stringContaining('skills/vendor'),
    });
  });

  it('keeps the fetch for the install, but not once the branch has moved', async () => {
    const { url, name, commit } = kit.repo({ 'SKILL.md': skillMd('a', { body: 'One.' }) });
    await discover(url);
    kit.git.commit(name, { 'SKILL.md': skillMd('a', { body: 'Two.' }) });
    const requests = kit.git.requests.length;
    await kit.install(url, { commit });
    expect([await kit.text('a'), kit.git.requests.length]).toEqual(['One.\n', requests]);

    await kit.install(url);
    expect(await kit.text('a')).toBe('Two.\n');
    expect((await kit.hub.admin.fail('skillInstall', { url, commit: 'f'.repeat(40) })).error).toBe('SOURCE_CHANGED');
  });

  it('says what each skill is to the library', async () => {
    const { url, name } = kit.repo({ 'a/SKILL.md': skillMd('a'), 'b/SKILL.md': skillMd('b') });
    await kit.install(url);
    await kit.hub.admin.call('skillCreate', { name: 'c', content: skillMd('c', { body: 'Ours.' }) });
    const files = {
      'a/SKILL.md': skillMd('a'),
      'b/SKILL.md': skillMd('b', { body: 'New.' }),
      'c/SKILL.md': skillMd('c'),
      'd/SKILL.md': skillMd('d'),
    };
    kit.git.commit(name, files);
    expect((await discover(url)).skills.map((skill) => skill.existing?.relation)).toEqual([
      'same',
      'update',
      'conflict',
      undefined,
    ]);
  });
});
