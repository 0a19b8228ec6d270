import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pastedValue } from './pastedValue';

it('takes the value from a pasted assignment to the same variable', () => {
  const value = fc.stringMatching(/^[\w=+/-]+(\n[\w=+/-]+)*$/);
  const form = fc.tuple(fc.constantFrom('', 'export '), fc.constantFrom('', '"', "'"), fc.constantFrom('', ' \r\n'));
  fc.assert(
    fc.property(value, form, (meant, [start, quote, end]) => {
      expect(pastedValue('API_KEY', `${start}API_KEY=${quote}${meant}${quote}${end}`)).toBe(meant);
    }),
    { seed: 1 },
  );
});

it.each(['c2VjcmV0==', 'host=db password=x', 'OTHER_KEY=abc', '"quoted"', 'one\ntwo\n'])(
  'leaves %j as it is',
  (typed) => expect(pastedValue('API_KEY', typed)).toBe(typed),
);
