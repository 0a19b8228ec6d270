import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isTelling, strengthOf, tellingWords, termSet } from './telling-words';

const telling = (text) => tellingWords(text).filter(isTelling);

it.each([
  ['Please generate 3 nice invoices', ['invoices']],
  ['帮我从PDF中提取表格', ['pdf', '提取', '表格']],
  ['帮我写一下这周的周报', ['周报']],
])('finds what %j speaks of', (text, words) => {
  expect(telling(text).map(({ typed }) => typed)).toEqual(words);
});

it('bears a word out best as typed, then in the other language, and not by half of a phrase', () => {
  const [word] = telling('周報');
  const within = (text) => strengthOf(word, (term) => Number(termSet(text).has(term)));
  expect(['周报', 'weekly reports', 'reports'].map(within)).toEqual([1, 0.95, 0]);
});

it('gives every word of any text a weight and a strength from 0 to 1', () => {
  const piece = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('的', '画图', '单元测试', ' to do ', 'A/B'));
  const property = fc.property(fc.array(piece), (pieces) => {
    for (const word of tellingWords(pieces.join(''))) {
      expect(word.weight).toBeLessThanOrEqual(1);
      expect([strengthOf(word, () => 0), strengthOf(word, () => 1)]).toEqual([0, 1]);
    }
  });
  fc.assert(property, { seed: 7 });
});
