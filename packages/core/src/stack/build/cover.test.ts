import fc from 'fast-check';
import { expect, it } from 'vitest';
import { smallestCover } from './cover';

const way = fc.record({
  brings: fc.uniqueArray(fc.constantFrom(...'abcdefghij'), { minLength: 1, maxLength: 3 }),
  score: fc.nat(100),
});
const measure = (chosen) => ({
  size: new Set(chosen.flatMap(({ brings }) => brings)).size,
  score: chosen.reduce((sum, { score }) => sum + score, 0),
});

it('finds the fewest skills, and among those the highest score, as trying every cover does', () => {
  const property = fc.property(fc.array(fc.array(way, { minLength: 1, maxLength: 4 }), { maxLength: 6 }), (steps) => {
    const every = steps.reduce((covers, ways) => covers.flatMap((cover) => ways.map((each) => [...cover, each])), [[]]);
    const [best] = every.map(measure).sort((a, b) => a.size - b.size || b.score - a.score);
    const chosen = smallestCover(steps);
    expect(steps.map((ways, at) => ways.includes(chosen[at]))).not.toContain(false);
    expect(measure(chosen)).toEqual(best);
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
});

it('still gives each step a skill when there are too many covers to keep', () => {
  const half = Array.from({ length: 10 }, (_, step) =>
    Array.from({ length: 8 }, (_, at) => ({ brings: [`${step} ${at}`], score: at })),
  );
  expect(measure(smallestCover([...half, ...half]))).toEqual({ size: 10, score: 140 });
});
