import fc from 'fast-check';
import { expect, it } from 'vitest';
import { arrangeFound } from './arrangeFound';

const ALL = Array.from({ length: 60 }, (_, id) => ({ id, name: `s${id}` }));
const idsOf = (items) => items.map(({ id }) => id);

it('shows every literal match, loses no hit, and lists nothing twice or from outside the filters', () => {
  const some = fc.shuffledSubarray(ALL);
  fc.assert(
    fc.property(some, some, some, fc.nat(60), (pool, holding, hits, strong) => {
      const literal = holding.filter((item) => pool.includes(item));
      const { best, weak } = arrangeFound('s1', pool, literal, { ids: idsOf(hits), strong });
      expect(best).toEqual(expect.arrayContaining(literal));
      const expected = pool.filter((item) => literal.includes(item) || hits.includes(item));
      expect(idsOf([...best, ...weak]).sort()).toEqual(idsOf(expected).sort());
      expect(best.length).toBeLessThanOrEqual(literal.length + 24);
    }),
    { seed: 20270104 },
  );
});

it('puts the very name first, then strong hits, then pieces of names', () => {
  const { best, weak } = arrangeFound('S1', ALL, [ALL[5], ALL[12], ALL[1]], { ids: [7, 8, 5, 1], strong: 1 });
  expect([idsOf(best), idsOf(weak)]).toEqual([[1, 7, 12, 5], [8]]);
});

it('shows weak hits when the filters leave nothing better', () => {
  expect(idsOf(arrangeFound('x', ALL.slice(2), [], { ids: [1, 3, 2], strong: 1 }).best)).toEqual([3, 2]);
});
