import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TriggerIndex } from './trigger-index';

it('finds what a plain search for each phrase finds', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 1, maxLength: 3 });
  const phrase = fc.tuple(fc.array(word, { minLength: 1, maxLength: 3 }), fc.constantFrom('', ' '));
  const phrases = fc.uniqueArray(phrase.map(([parts, end]) => parts.join(' ') + end));
  const text = fc.string({ unit: fc.constantFrom('a', 'A', 'b', ' ', '-', '\n'), maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(phrases, text, (list, haystack) => {
      const found = new Set();
      new TriggerIndex(list.map((triggers) => ({ triggers }))).find(Buffer.from(haystack), (owners) => {
        for (const owner of owners) found.add(owner.triggers);
      });
      const plain = ` ${haystack} `.toLowerCase().replace(/[^ab]+/g, ' ');
      expect(found).toEqual(new Set(list.filter((item) => plain.includes(` ${item}`))));
    }),
    { seed: 20270102, numRuns: 500 },
  );
});

it('finds Chinese and English that touch each other', () => {
  const found = [];
  new TriggerIndex([{ triggers: '忽略' }, { triggers: 'wget |curl ' }]).find(Buffer.from('ab忽略curl。'), (owners) =>
    found.push(...owners),
  );
  expect(found.map((owner) => owner.triggers)).toEqual(['忽略', 'wget |curl ']);
});
