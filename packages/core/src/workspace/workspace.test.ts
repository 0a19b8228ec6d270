import { mkdirSync, readFileSync, realpathSync, symlinkSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratchFolder, writeFiles } from '@skillhub/testkit';
import { locate } from './locate';
import { Workspace } from './workspace';

const word = fc.constantFrom('a', 'b', 'x', 'y', 'z', '..', '.', 'outside', 'root');
const relative = fc.array(word, { minLength: 1, maxLength: 4 }).map((names) => names.join('/'));

it('never locates a path outside the workspace, whatever links are in it', async () => {
  let [found, refused] = [0, 0];
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom('', '/workspace/', '/', 'HOST/'), relative), { minLength: 3, maxLength: 3 }),
      fc.array(relative, { minLength: 10 }),
      async (targets, paths) => {
        const folder = scratchFolder();
        const root = join(folder, 'root');
        mkdirSync(join(root, 'a/b'), { recursive: true });
        writeFiles(folder, { 'outside/a': '' });
        ['x', 'a/y', 'a/b/z'].forEach((link, index) =>
          symlinkSync(targets[index].join('').replace('HOST', folder), join(root, link)),
        );
        for (const path of paths) {
          let place = await locate(root, path).catch((error) => void expect(error.code).toBe('BAD_PATH'));
          if (!place) refused++;
          else {
            while (!existsSync(place)) place = dirname(place);
            expect(realpathSync(place)).toBe(place);
            expect(`${place}/`.startsWith(`${root}/`)).toBe(true);
            found++;
          }
        }
      },
    ),
    { seed: 4, numRuns: 100 },
  );
  expect(Math.min(found, refused)).toBeGreaterThan(100);
});

it('gives every attachment a name of its own at the top of the workspace', async () => {
  const folder = scratchFolder();
  const place = { folder: join(folder, 'w'), tmp: join(folder, 't'), spool: join(folder, 's'), diskBytes: 2 ** 20 };
  const names = [
    '报告 1.csv',
    '报告 1.csv',
    'C:\\Users\\x\\Report.PDF',
    'report.pdf',
    '../../up',
    '..',
    '',
    '-rf',
    'a\nb',
    '.env',
    `${'长'.repeat(200)}.txt`,
  ];
  const paths = [];
  for (const name of names) paths.push((await new Workspace(place).attach(name, [Buffer.from(name)])).path);
  expect(paths).toEqual([
    '报告 1.csv',
    '报告 1-2.csv',
    'Report.PDF',
    'report-2.pdf',
    'up',
    '_',
    'file',
    '_rf',
    'a_b',
    '.env',
    `${'长'.repeat(50)}.txt`,
  ]);
  expect(paths.map((path) => readFileSync(join(place.folder, path), 'utf8'))).toEqual(names);
});
