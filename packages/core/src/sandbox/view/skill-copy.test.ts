import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratchFolder } from '@skillhub/testkit';
import { TimeSlicer } from '../../time-slicer';
import { pathsUsedAsFolders } from '../../tree/paths';
import { FilePool } from './file-pool';
import { SkillCopy } from './skill-copy';

const path = fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
const state = fc.record({
  files: fc.dictionary(path, fc.constantFrom('one', 'two')),
  links: fc.array(path, { maxLength: 3 }),
});

const listing = (root, folder = root) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const inner = join(folder, entry.name);
    const what = entry.isFile() ? readFileSync(inner, 'utf8') : entry.isSymbolicLink() ? readlinkSync(inner) : '/';
    return [`${relative(root, inner)} ${what}`, ...(entry.isDirectory() ? listing(root, inner) : [])];
  });

it('is the same after any updates as a fresh copy, writes through no link, and leaves nothing behind', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(state, { minLength: 2, maxLength: 5 }), async (states) => {
      const [folder, outside] = [scratchFolder(), scratchFolder()];
      const pool = new FilePool(join(folder, 'pool'), async (file) => Buffer.from(file.sha256));
      const [old, fresh] = ['old', 'fresh'].map((name) => new SkillCopy(join(folder, name), pool));
      const apply = (copy, { files, links }) => {
        const folders = pathsUsedAsFolders(Object.keys(files));
        const list = Object.entries({ 'SKILL.md': 'entry', ...files }).flatMap(([path, sha256]) =>
          folders.includes(path) ? [] : { path, sha256, executable: false },
        );
        return copy.update(
          list,
          links.map((path) => ({ path, target: outside })),
          new TimeSlicer(),
        );
      };
      for (const each of states) await apply(old, each);
      await apply(fresh, states.at(-1));
      expect(listing(join(folder, 'old'))).toEqual(listing(join(folder, 'fresh')));
      for (const copy of [old, fresh]) copy.remove();
      expect([readdirSync(outside), readdirSync(join(folder, 'pool'))]).toEqual([[], []]);
    }),
    { seed: 4, numRuns: 150 },
  );
});
