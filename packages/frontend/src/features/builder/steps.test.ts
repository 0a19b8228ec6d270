import { expect, it } from 'vitest';
import { nameFor, spliced, withoutBlanks } from './steps';

const STEPS = [{ title: 'a' }, { title: 'b', after: [1] }, { title: 'c', after: [1, 2] }];
const afters = (steps) => steps.map(({ title, after }) => `${title}${after ?? ''}`);

it('keeps a step after the same steps when others come, go or move', () => {
  expect(afters(spliced(STEPS, 0, 0, { title: 'x' }))).toEqual(['x', 'a', 'b2', 'c2,3']);
  expect(afters(spliced(STEPS, 0, 1))).toEqual(['b', 'c1']);
  expect(afters(spliced(STEPS, 1, 2, 2, 1))).toEqual(['a', 'c1', 'b1']);
  expect(afters(withoutBlanks(spliced(STEPS, 1, 0, { title: ' ' })))).toEqual(afters(STEPS));
});

it("names a stack by its goal's first sentence, cut between words", () => {
  expect(nameFor(' Ship v1.2\nof the app. Then rest.')).toBe('Ship v1.2 of the app');
  expect(nameFor('整理发票。然后发邮件')).toBe('整理发票');
  expect(nameFor('invoices '.repeat(30))).toBe('invoices '.repeat(6).trim());
});
