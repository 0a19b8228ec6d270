import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitOffers, OfferWriter } from '../chat/offers/offer-text';
import { renderCatalogue, summaryOf } from './render-catalogue';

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

const ENTRY = /^<skill><name>[^<&]+<\/name>(<description>[^<&]*<\/description>)?<\/skill>$/;
const isEntry = (line) => ENTRY.test(line.replace(/&(amp|lt|gt);/g, '_'));

it('stays within the budget together with any offer, stays well formed, and accounts for every skill', () => {
  const seen = new Set();
  const budgets = fc.oneof(fc.integer({ min: 900, max: 3000 }), fc.integer({ min: 900, max: 40_000 }));
  fc.assert(
    fc.property(skills, budgets, fc.nat(8), (all, budget, pins) => {
      const { text, listed, offerRoom } = renderCatalogue(all, budget, ({ id }) => id < pins);
      const matches = all.map((skill) => ({ id: skill.id, name: skill.name, description: summaryOf(skill) }));
      const offers = fitOffers(matches, offerRoom);
      const offer = new OfferWriter().write(offers);
      expect([(text + offer).length <= budget, (text + offer).isWellFormed()]).toEqual([true, true]);

      const lines = text.slice(0, text.indexOf('\n</available_skills>')).split('\n').slice(1);
      expect([...lines, ...offer.split('\n').slice(2, -1)].every(isEntry)).toBe(true);
      const leftOut = Number(/(\d+) more skills/.exec(text)?.[1] ?? 0);
      expect([lines.length, lines.length + leftOut]).toEqual([listed.size, all.length]);

      const listings = all.map(({ id }) => listed.get(id)?.listing ?? 'left out');
      expect(offers.length > 0).toBe(listings.some((listing) => listing !== 'offered'));
      if (budget > 4000) for (const listing of listings.slice(0, pins)) expect(listing).toMatch(/offered|shortened/);
      for (const listing of listings) seen.add(listing);
    }),
    { seed: 20270102, numRuns: 400, endOnFailure: true },
  );
  expect(seen).toEqual(new Set(['offered', 'shortened', 'name-only', 'left out']));
});
