import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findSkillFolders } from './find-skill-folders';
import { fingerprint, sha256 } from './fingerprint';
import { isSafePath } from './paths';
import { resolveLinks } from './resolve-links';

const SEEDED = { seed: 20270102, numRuns: 150 };

/** A tree in memory. A value that starts with `->` is a link. */
function treeOf(files) {
  const entries = Object.entries(files).map(([path, text]) => {
    const link = text.startsWith('->');
    return { path, kind: link ? 'link' : 'file', executable: false, id: link ? text.slice(2) : text };
  });
  const measure = async (ids) => new Map(ids.map((id) => [id, id.length]));
  return {
    name: 'root',
    entries,
    measure,
    async *read(ids) {
      yield* ids.map((id) => Buffer.from(id));
    },
  };
}

const folders = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 3 });
const pathTo = (...names) =>
  fc.tuple(folders, fc.constantFrom(...names)).map(([parts, name]) => [...parts, name].join('/'));

describe('fingerprint', () => {
  it('is the documented digest, with paths in UTF-8 order', () => {
    // UTF-16 would put the emoji first.
    const files = [
      { path: '😀', executable: true, sha256: '2' },
      { path: '～', executable: false, sha256: '1' },
    ];
    expect(fingerprint(files)).toBe(sha256('～\0-1\n😀\0x2\n'));
  });

  it('ignores order, and notices any change of path, mode or bytes', () => {
    const file = fc.record({ path: pathTo('x', 'y'), executable: fc.boolean(), sha256: fc.string().map(sha256) });
    fc.assert(
      fc.property(fc.uniqueArray(file, { minLength: 1, selector: (item) => item.path }), ([first, ...rest]) => {
        const print = fingerprint([first, ...rest]);
        expect(fingerprint([...rest.toReversed(), first])).toBe(print);
        for (const change of [
          { path: `${first.path}2` },
          { executable: !first.executable },
          { sha256: sha256(first.sha256) },
        ])
          expect(fingerprint([{ ...first, ...change }, ...rest])).not.toBe(print);
      }),
      SEEDED,
    );
  });
});

describe('findSkillFolders', () => {
  it('accounts for every entry file once, and gives each file to the nearest skill above it', async () => {
    await fc.assert(
      fc.asyncProperty(fc.dictionary(pathTo('SKILL.md', 'x'), fc.constantFrom('1', '2')), async (files) => {
        const skills = Object.keys(files)
          .filter((path) => path.endsWith('SKILL.md'))
          .map(dirname);
        const ownerOf = (path) =>
          skills.includes(dirname(path)) ? dirname(path) : path.includes('/') && ownerOf(dirname(path));
        const found = (await findSkillFolders(treeOf(files))).folders;
        expect(found.flatMap((folder) => [folder.path, ...folder.copies]).sort()).toEqual(skills.toSorted());
        for (const folder of found) {
          for (const place of [folder.path, ...folder.copies]) {
            const owned = Object.entries(files).filter(([path]) => ownerOf(path) === place);
            expect(folder.files.map((file) => [join(place, file.path), file.id]).sort()).toEqual(owned.sort());
          }
        }
      }),
      SEEDED,
    );
  });

  it('leaves out, and reports, a path that could not be written safely', async () => {
    const unsafe = ['../x', 'a/../../x', '.git/config', '..\\x', 'new\nline'];
    expect(unsafe.filter(isSafePath)).toEqual([]);
    const [folder] = (
      await findSkillFolders(
        treeOf({ 'SKILL.md': '1', '.gitignore': '1', ...Object.fromEntries(unsafe.map((path) => [path, '1'])) }),
      )
    ).folders;
    expect([folder.files.map((file) => file.path), folder.diagnostics.map(({ file }) => file)]).toEqual([
      ['SKILL.md', '.gitignore'],
      unsafe,
    ]);
  });

  it('refuses more than 20,000 skills', async () => {
    const files = Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`${index}/SKILL.md`, '1']));
    await expect(findSkillFolders(treeOf(files))).rejects.toThrow('the limit is 20000');
  });
});

describe('resolveLinks', () => {
  it('agrees with the file system, and never leaves the tree', async () => {
    const target = fc
      .array(fc.constantFrom('a', 'b', '..', '.', 'x', 'l', 'm'), { minLength: 1, maxLength: 3 })
      .map((names) => `->${names.join('/')}`);
    let followed = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(pathTo('x'), { minLength: 3 }),
        fc.dictionary(pathTo('l', 'm'), target, { maxKeys: 6 }),
        async (paths, links) => {
          const root = realpathSync(mkdtempSync(join(tmpdir(), 'links-')));
          const files = { ...Object.fromEntries(paths.map((path) => [path, path])), ...links };
          for (const [path, text] of Object.entries(files)) {
            mkdirSync(dirname(join(root, path)), { recursive: true });
            if (path in links) symlinkSync(text.slice(2), join(root, path));
            else writeFileSync(join(root, path), text);
          }
          try {
            const resolved = await resolveLinks(treeOf(files));
            for (const { path, id } of resolved.filter((entry) => entry.linked)) {
              followed++;
              expect([readFileSync(join(root, path), 'utf8'), realpathSync.native(join(root, path))]).toEqual([
                id,
                join(root, id),
              ]);
            }
            for (const link of Object.keys(links))
              expect(resolved.some(({ path }) => `${path}/`.startsWith(`${link}/`))).toBe(true);
          } finally {
            rmSync(root, { recursive: true });
          }
        },
      ),
      { ...SEEDED, numRuns: 400 },
    );
    expect(followed).toBeGreaterThan(20);
  });

  it('refuses links that multiply without end in sight', async () => {
    const levels = Array.from({ length: 30 }, (_, level) =>
      ['l', 'm'].map((name) => [`${level}/${name}`, `->../${level + 1}`]),
    );
    await expect(resolveLinks(treeOf({ ...Object.fromEntries(levels.flat()), '30/x': '1' }))).rejects.toThrow(
      'which is the limit',
    );
  });
});
