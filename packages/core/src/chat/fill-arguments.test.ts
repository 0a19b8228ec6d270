import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fillArguments, splitArguments } from './fill-arguments';

it.each([
  ['a  "b c"\n\'d e\' ""', ['a', 'b c', 'd e', '']],
  ["don't say can't", ["don't", 'say', "can't"]],
  ['--to="New York" a\\ b "say \\"hi\\""', ['--to=New York', 'a b', 'say "hi"']],
  ['C:\\new\\file "C:\\my docs"', ['C:\\new\\file', 'C:\\my docs']],
  ['“年度 报告”\u3000二', ['年度 报告', '二']],
  ['"never closed', ['"never', 'closed']],
])('splits %j as its writer meant', (typed, words) => expect(splitArguments(typed)).toEqual(words));

it('gives back any words that were quoted', () => {
  const word = fc.string({ unit: fc.constantFrom('a', ' ', '"', "'", '\\', '\n', '“', '文', '😀', '=') });
  const quote = (text) => `"${text.replace(/["\\]/g, '\\$&')}"`;
  fc.assert(
    fc.property(fc.array(word), (words) => void expect(splitArguments(words.map(quote).join(' '))).toEqual(words)),
    { seed: 20270104, numRuns: 500 },
  );
});

it('fills each placeholder once, with the text as typed', () => {
  const typed = '$ARGUMENTS[1] "$& x"';
  expect(fillArguments('$ARGUMENTS|$ARGUMENTS[0]|$ARGUMENTS[1]|$ARGUMENTS[2]|$ARGUMENTS_X', typed)).toBe(
    `${typed}|$ARGUMENTS[1]|$& x||$ARGUMENTS_X`,
  );
  expect([fillArguments('Body', 'a b'), fillArguments('Body', '')]).toEqual(['Body\n\nARGUMENTS: a b', 'Body']);
});

it('refuses to multiply long arguments without bound', () => {
  expect(() => fillArguments('$ARGUMENTS '.repeat(1000), 'x'.repeat(100_000))).toThrow(/repeats its arguments/);
});
