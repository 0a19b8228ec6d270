import { expect, test } from 'vitest';
import { nameKey, nameProblem } from './skill-name';

test.each([
  ['Tea', 'tEA'],
  ['CAFE\u0301', 'caf\u00E9'],
  ['ΟΔΟΣ', 'οδοσ'],
])('%s and %s are one name', (first, second) => {
  expect(nameKey(first)).toBe(nameKey(second));
});

test('an accent makes another name', () => {
  expect(nameKey('cafe')).not.toBe(nameKey('café'));
});

test.each(['Tea Time', 'ci/cd', '会议纪要', '.net', 'a..b', '🍵'.repeat(128)])('%s is usable', (name) => {
  expect(nameProblem(name)).toBeUndefined();
});

test.each([
  '',
  ' ',
  '\u200B',
  'x'.repeat(129),
  'a\tb',
  'a\u202Eb',
  '\uD800',
  '.',
  '..',
  'a/../b',
  'a\\..',
  '/a',
  '\\a',
])('%j is refused in a sentence', (name) => {
  expect(nameProblem(name)).toMatch(/^The name .+\.$/);
});
