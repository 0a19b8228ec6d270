import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDescriptions } from './find-overlaps';

const findOverlaps = async (entries) => (await readDescriptions(entries)).overlaps();
import { COMPETING } from './nearest';
import { weighDescriptions } from './weigh-descriptions';

const SEEDED = { seed: 20270104, numRuns: 150 };
const WORDS = 'pdf table invoice deploy cluster review poem tea chart audit login cache 表格 合同'.split(' ');
const summary = fc.array(fc.constantFrom(...WORDS), { maxLength: 7 }).map((words) => words.join(' '));
const library = fc
  .array(summary, { maxLength: 40, size: 'max' })
  .map((all) => all.map((summary, at) => ({ at, name: at % 3 ? '' : `n${at}`, summary })));
const names = (groups) => groups.map(({ items }) => items.map(({ name }) => name));

/** Every pair's cosine, the slow way. */
async function everyPair(entries) {
  const { vectors } = await weighDescriptions(entries);
  const maps = vectors.map(({ terms, weights }) => new Map([...terms].map((term, at) => [term, weights[at]])));
  return maps.map((a) => maps.map((b) => [...a].reduce((sum, [term, w]) => sum + w * (b.get(term) ?? 0), 0)));
}

it('groups exactly the entries that have a rival, each with one that it competes with, most alike first', async () => {
  await fc.assert(
    fc.asyncProperty(library, fc.integer({ min: 1, max: 3 }), async (entries, step) => {
      const among = ({ at }) => at % step === 0;
      const [pairs, groups] = [await everyPair(entries), await (await readDescriptions(entries)).overlaps(among)];
      const some = entries.filter(among);
      const rivalled = some.filter((a) => some.some((b) => a !== b && pairs[a.at][b.at] >= COMPETING));
      expect(new Set(groups.flatMap(({ items }) => items))).toEqual(new Set(rivalled));
      for (const { items, likeness } of groups) {
        const [first, ...others] = items.map(({ at }) => at);
        expect(Math.min(...others.map((at) => pairs[first][at]))).toBeGreaterThanOrEqual(COMPETING);
        expect(likeness).toBeCloseTo(Math.max(...others.map((at) => pairs[first][at])));
      }
      expect(groups).toEqual(groups.toSorted((a, b) => b.likeness - a.likeness));
    }),
    SEEDED,
  );
});

it("gives all of one entry's rivals", async () => {
  await fc.assert(
    fc.asyncProperty(library, async (entries) => {
      const [pairs, read] = [await everyPair(entries), await readDescriptions(entries)];
      for (const { at } of entries.slice(0, 5)) {
        const expected = entries.filter((other) => other.at !== at && pairs[at][other.at] >= COMPETING);
        expect(new Set(read.rivalsOf(at, Infinity).closest.map(({ item }) => item))).toEqual(new Set(expected));
        expect(read.rivalsOf(at, 1).total).toBe(expected.length);
      }
    }),
    SEEDED,
  );
});

it('finds skills for one task in either language, and not those that share only the usual phrases', async () => {
  const groups = await findOverlaps([
    { name: 'pdf-extract', summary: 'Extract text and tables from PDF files.' },
    { name: 'pdf-reader', summary: 'Pull text and tables out of PDF documents.' },
    { name: 'tea', summary: 'Use this skill when the user asks for or mentions tea.' },
    { name: 'poem', summary: 'Use this skill when the user asks for or mentions a poem.' },
    { name: 'weekly', summary: '根据工作记录生成周报，总结本周进展' },
    { name: 'digest', summary: '根據工作記錄生成周報，總結進展' },
  ]);
  expect(names(groups)).toEqual([
    ['weekly', 'digest'],
    ['pdf-extract', 'pdf-reader'],
  ]);
  expect(groups[0].shared).toEqual(expect.arrayContaining(['工作', '记录', '进展']));
  expect(groups[1].shared).toEqual(['pdf', 'text', 'tables']);
});

it('makes one group of copies that fill the library', async () => {
  const summary = 'Turns meeting notes into a weekly status report with owners, risks and deadlines.';
  const groups = await findOverlaps(Array.from({ length: 5000 }, (_, n) => ({ name: `copy${n}`, summary })));
  expect(groups.map(({ items }) => items.length)).toEqual([5000]);
});
