import fc from 'fast-check';
import { expect, it } from 'vitest';
import { excerpt, mark } from './mark';
import { placePieces, placeWords } from './place-words';
import { readWanted } from './read-wanted';
import { readableWords } from './readable-words';
import { wordsLacking } from './words-lacking';

const SEEDED = { seed: 20270104, numRuns: 300 };
const show = (pieces) => pieces.map((piece, at) => (at % 2 ? `[${piece}]` : piece)).join('');
const spans = (text, query, typing = false) => placeWords(text, readWanted(query, typing).wantedIn);

it.each([
  ['Merges PDF files', 'merging pdf', '[Merges] [PDF] files'],
  ['ﬁx ＰＤＦ ﬁles', 'pdf file', 'ﬁx [ＰＤＦ] [ﬁles]'],
  ['İ cafe\u0301 résumé menu', 'café resume', 'İ [cafe\u0301] [résumé] menu'],
  ['😀𠮷請審查這份合同', '审查', '😀𠮷請[審查]這份合同'],
  ['请审查这份合同', '審查合同', '请[审查]这份[合同]'],
  ['㈱ ｶﾞｲﾄﾞ tea', 'ガイド tea', '㈱ [ｶﾞｲﾄﾞ] [tea]'],
  ['A data\u00adbase of 合\u200b同', 'database 合同', 'A [data\u00adbase] of [合\u200b同]'],
  ['Reviews a contract', '合同', 'Reviews a [contract]'],
  ['Get help here', 'help', 'Get [help] here'],
  ['the scatter of a cat', 'the cat', 'the scatter of a [cat]'],
])('marks %s for %s', (text, query, expected) => {
  expect(show(mark(text, spans(text, query)))).toBe(expected);
});

it('marks the start of a word only while it is being typed, and a piece where it was written', () => {
  expect(show(mark('Kubernetes', spans('Kubernetes', 'kuber', true)))).toBe('[Kubernetes]');
  expect(show(mark('A migration', spans('A migration', 'migratio', true)))).toBe('A [migration]');
  expect(spans('Kubernetes', 'kuber')).toEqual([]);
  expect(show(mark('ﬁ PostgreＳＱＬ', placePieces('ﬁ PostgreＳＱＬ', ['sql'])))).toBe('ﬁ Postgre[ＳＱＬ]');
});

it('marks a word and no more, and loses no text, whatever stands around it', () => {
  const noise = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(noise, noise, fc.constantFrom('zebra', 'ＺＥＢＲＡ', 'zébras'), (before, after, word) => {
      const text = `${before} ${word} ${after}`;
      expect(mark(text, spans(text, 'zebra'))).toEqual([`${before} `, word, ` ${after}`]);
    }),
    SEEDED,
  );
});

it('cuts an excerpt where the most words are, and between characters', () => {
  const text = `zebra ${'😀'.repeat(200)}zebra okapi ${'😀'.repeat(200)}`;
  const shown = show(excerpt(text, spans(text, 'zebra okapi'), 1));
  expect(shown).toMatch(/^…😀+\[zebra\] \[okapi\] 😀+…$/u);
});

it("names the request's words that a description holds in no form and neither language", () => {
  const entry = { name: 'legal', summary: 'Reviews contracts.' };
  expect(wordsLacking('Please review my lease contract, and the leases', entry)).toEqual(['lease']);
  expect(wordsLacking('帮我审查一下房东的合同', entry)).toEqual(['房东']);
});

// Work that grew with the square of these would take minutes.
const unbroken = (length) =>
  Array.from({ length }, (_, at) => String.fromCharCode(0x7000 + ((at * at) % 4999))).join('');

it('marks a long description without spaces that was pasted as the query', () => {
  const text = unbroken(20_000);
  expect(mark(text, spans(text, text))).toEqual(['', text, '']);
});

it('reads the words of a very long run without spaces', () => {
  const text = unbroken(300_000);
  expect(readableWords(text).join('')).toBe(text);
});
