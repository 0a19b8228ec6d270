import { readdirSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { pack } from 'tar-stream';
import { describe, expect, it } from 'vitest';
import { HubError } from '@skillhub/contract';
import { scratchFolder, zipOf } from '@skillhub/testkit';
import { findSkillFolders } from '../../tree/find-skill-folders';
import { isSafePath } from '../../tree/paths';
import { readUpload } from './read-upload';
import { writeZip } from './write-zip';

const RUNS = { seed: 20, numRuns: 60 };

async function read(bytes, options) {
  const folder = scratchFolder();
  const { tree, diagnostics } = await readUpload([{ name: '', content: Readable.from([bytes]) }], folder, options);
  const contents = [];
  for await (const content of tree.read(tree.entries.map(({ id }) => id))) contents.push(content);
  const files = tree.entries.map(({ path, executable }, at) => [path, { executable, content: contents[at] }]);
  expect(readdirSync(folder)).toEqual(['contents']);
  return { tree, files: Object.fromEntries(files), paths: files.map(([path]) => path), diagnostics };
}

function tarOf(files) {
  const tar = pack();
  for (const { content = '', ...header } of files) tar.entry(header, content);
  tar.finalize();
  return buffer(tar);
}

const segment = fc.string({ unit: fc.constantFrom(...'ab é文한-'), minLength: 1, maxLength: 60 });
const trees = fc.dictionary(
  fc.array(segment, { minLength: 1, maxLength: 3 }).map((names) => `${names.join('/')}.x`),
  fc.record({ executable: fc.boolean(), content: fc.uint8Array({ maxLength: 1500, size: 'max' }).map(Buffer.from) }),
  { minKeys: 1, maxKeys: 6 },
);
const listed = (files, spell) =>
  Object.entries(files).map(([path, { executable, content }]) => ({
    name: spell(`top/${path}`),
    content,
    mode: executable ? 0o100755 : 0o100644,
  }));
const PACKERS = {
  zip: zipOf,
  tar: tarOf,
  tgz: async (files) => gzipSync(await tarOf(files)),
};
const packers = fc.constantFrom(...Object.keys(PACKERS));

describe('any archive', () => {
  it('gives back its files, however their names are spelt', () => {
    const spellings = fc.constantFrom(
      String,
      (path) => `./${path}`,
      (path) => path.normalize('NFD'),
      (path) => path.replaceAll('/', '\\'),
    );
    return fc.assert(
      fc.asyncProperty(trees, packers, spellings, async (files, packer, spell) => {
        const litter = [
          { name: '__MACOSX/top/._a', content: 'x' },
          { name: '.DS_Store', content: 'x' },
        ];
        const found = await read(await PACKERS[packer]([...litter, ...listed(files, spell)]));
        expect([found.tree.name, found.files, found.diagnostics]).toEqual(['top', files, []]);
      }),
      RUNS,
    );
  });

  it('that we wrote is read back exactly', () =>
    fc.assert(
      fc.asyncProperty(trees, async (files) => {
        const odd = Object.entries(files).map(([path, file]) => [path.normalize('NFD'), file]);
        const entries = odd.map(([path, { executable, content }]) => ({
          path: `top/${path}`,
          executable,
          time: new Date(),
          read: async () => content,
        }));
        expect((await read(await buffer(writeZip(entries)))).files).toEqual(Object.fromEntries(odd));
      }),
      RUNS,
    ));

  it('that is damaged is refused with a reason, or read with no wrong bytes', () =>
    fc.assert(
      fc.asyncProperty(
        trees,
        fc.constantFrom('zip', 'tgz'),
        fc.nat(),
        fc.boolean(),
        async (files, packer, place, cut) => {
          const bytes = await PACKERS[packer](listed(files, String));
          const at = 4 + (place % (bytes.length - 4));
          bytes[at] ^= 0x55;
          const found = await read(cut ? bytes.subarray(0, at) : bytes).catch((error) => error);
          if (found instanceof Error) return void expect(found).toBeInstanceOf(HubError);
          for (const { content } of Object.values(found.files))
            expect(Object.values(files).map((file) => file.content)).toContainEqual(content);
        },
      ),
      { ...RUNS, numRuns: 200 },
    ));

  it('yields only safe paths, none of them inside another', () => {
    const names = fc.array(fc.constantFrom('..', '.', '', 'a', 'b', 'C:', '.git', 'a\\..', '\n'), { maxLength: 4 });
    return fc.assert(
      fc.asyncProperty(fc.array(names, { maxLength: 8 }), async (all) => {
        const { paths } = await read(zipOf(all.map((parts) => ({ name: parts.join('/'), content: 'x' }))));
        expect(
          paths.filter((path) => !isSafePath(path) || paths.some((other) => path.startsWith(`${other}/`))),
        ).toEqual([]);
      }),
      RUNS,
    );
  });

  it.each([
    ['a zip', () => zipOf([{ name: 'a', content: Buffer.alloc(2 ** 21) }]), 'TOO_LARGE'],
    [
      'a zip that lies about its size',
      () => zipOf([{ name: 'a', content: Buffer.alloc(2 ** 21), size: 1 }]),
      'BAD_UPLOAD',
    ],
    ['a tarball', () => PACKERS.tgz([{ name: 'a', content: Buffer.alloc(2 ** 21) }]), 'TOO_LARGE'],
    ['a tarball of nothing but padding', () => gzipSync(Buffer.alloc(2 ** 21)), 'TOO_LARGE'],
    ['a bare file', () => Buffer.alloc(2 ** 21, 'a'), 'TOO_LARGE'],
  ])('is stopped at the limit: %s', async (_, make, code) => {
    await expect(read(await make(), { maxBytes: 2 ** 20 })).rejects.toMatchObject({ code });
  });
});

describe('names without the UTF-8 flag', () => {
  it.each([
    ['GBK', 'cbb5c3f75cb2cebfbc', '说明/参考'],
    ['GBK', 'cbb5c3f7d55c', '说明誠'],
    ['CP437', '728273756d8273', 'résumés'],
    ['CP437', '9a626572', 'Über'],
  ])('are read as %s, and that is said', async (encoding, hex, name) => {
    const { paths, diagnostics } = await read(
      zipOf([{ name: 'SKILL.md' }, { name: Buffer.from(hex, 'hex'), content: 'x' }]),
    );
    expect(paths).toEqual(['SKILL.md', name]);
    expect(diagnostics).toMatchObject([{ code: 'UPLOAD_NAMES_GUESSED', message: expect.stringContaining(encoding) }]);
  });

  it('are read in the encoding that is asked for', async () => {
    const zip = zipOf([{ name: Buffer.from('90e096be', 'hex') }]);
    expect((await read(zip, { encoding: 'shift_jis' })).paths).toEqual(['説明']);
    await expect(read(zip, { encoding: 'klingon' })).rejects.toThrow(/not a known encoding/);
  });
});

it('says what it leaves out, and takes the last of two entries with one name', async () => {
  const names = ['../up.md', 'a/.git/HEAD', 'a/x', 'a/x/y', 'a/SKILL.md', 'a/.env'];
  const { files, diagnostics, tree } = await read(
    zipOf([
      ...names.map((name) => ({ name, content: 'old' })),
      { name: 'a/SKILL.md', content: 'new' },
      { name: 'a/hi.sh', content: '#!/bin/sh' },
    ]),
  );
  expect(String(files['SKILL.md'].content)).toBe('new');
  expect(diagnostics.map(({ message }) => /"(.*)"/.exec(message)[1]).sort()).toEqual([
    '../up.md',
    '.git',
    'a/SKILL.md',
    'a/hi.sh',
    'a/x',
  ]);
  expect((await findSkillFolders(tree)).folders[0].diagnostics).toMatchObject([{ code: 'ENV_FILE' }]);
});

it('follows links within a tarball, and none out of it', async () => {
  const { tree, diagnostics } = await read(
    await tarOf([
      { name: 'a/SKILL.md', content: 'x' },
      { name: 'a/hard', type: 'link', linkname: './a/SKILL.md' },
      { name: 'a/soft', type: 'symlink', linkname: 'hard' },
      { name: 'a/out', type: 'symlink', linkname: '../../contents' },
      { name: 'a/pipe', type: 'fifo' },
    ]),
  );
  const [folder] = (await findSkillFolders(tree)).folders;
  expect(folder.files.map(({ path }) => path)).toEqual(['SKILL.md', 'hard', 'soft']);
  expect([...diagnostics, ...folder.diagnostics].map(({ code }) => code)).toEqual(['UPLOAD_LEFT_OUT', 'LINK_ESCAPES']);
});

it.each([
  [Buffer.from('Rar!\x1a\x07\0'), /packed with RAR/],
  [gzipSync('text '.repeat(200)), /not a tarball/],
  [Buffer.from([0x89, 0x50, 0, 1]), /neither an archive nor text/],
])('names a format that it cannot read (%#)', (bytes, cause) => expect(read(bytes)).rejects.toThrow(cause));

it('fails the zip that it is writing if a file cannot be read', async () => {
  const entry = { path: 'a', executable: false, time: new Date(), read: () => Promise.reject(new Error('damaged')) };
  await expect(buffer(writeZip([entry]))).rejects.toThrow('damaged');
});
