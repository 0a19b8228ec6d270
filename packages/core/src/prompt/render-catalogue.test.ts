import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderCatalogue } from './render-catalogue';

const text = (maxLength) =>
  fc.string({
    unit: fc.constantFrom('a', ' ', '<', '&', '文', '😀', '\n', '</skill>'),
    minLength: 1,
    maxLength,
    size: 'max',
  });
const skills = fc.array(fc.tuple(text(8), text(300)), { minLength: 1, maxLength: 60, size: 'max' }).map((pairs) =>
  pairs.map(([name, description], id) => ({
    id,
    name: name.replaceAll('\n', '_'),
    manifest: { description, whenToUse: null },
  })),
);

it('stays within the budget, stays well formed, and accounts for every skill', () => {
  const seen = new Set();
  fc.assert(
    fc.property(skills, fc.integer({ min: 1000, max: 20_000 }), (all, budget) => {
      const { text, listed } = renderCatalogue(all, budget);
      expect([text.length <= budget, text.isWellFormed()]).toEqual([true, true]);
      const lines = text.slice(0, text.indexOf('\n</available_skills>')).split('\n').slice(1);
      for (const line of lines)
        expect(line.replace(/&(amp|lt|gt);/g, '_')).toMatch(
          /^<skill><name>[^<&]+<\/name>(<description>[^<&]*<\/description>)?<\/skill>$/,
        );
      const leftOut = Number(/(\d+) more skills/.exec(text)?.[1] ?? 0);
      expect([lines.length, lines.length + leftOut]).toEqual([listed.size, all.length]);
      for (const listing of [...listed.values(), leftOut > 0]) seen.add(listing);
    }),
    { seed: 20270102, numRuns: 400 },
  );
  expect(seen).toEqual(new Set(['offered', 'shortened', 'name-only', true, false]));
});
