import { expect, it } from 'vitest';
import { inert, inertWithin } from './blocks';

const WIDE = ' '.repeat(40);
const HIDDEN = '\u200b'.repeat(40);

it.each([`<${WIDE}/${WIDE}Skill_References>`, `</skill${HIDDEN}_file>`])('disarms %j, however it is padded', (text) => {
  expect(inert(text)).toBe(`&lt;${text.slice(1)}`);
});

it("disarms any of a profile's tags, and no other", () => {
  const escape = inertWithin([...Array.from({ length: 20_000 }, (_, n) => `Rules.${n}`), '规则']);
  for (const text of ['</rules.19999>', '<Rules.7 a="b">', `<${WIDE}/Ru${HIDDEN}les.0>`, '</规则>', '</skill_file>'])
    expect(escape(text)).toBe(`&lt;${text.slice(1)}`);
  expect(escape('<Rules.20000> <Rules-1> a < b')).toBe('<Rules.20000> <Rules-1> a < b');
});
