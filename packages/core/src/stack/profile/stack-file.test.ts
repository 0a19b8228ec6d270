import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readStackFile, writeStackFile } from './stack-file';

const PROFILE = {
  name: '办公',
  skills: ['reporter', '2048'],
  routes: [{ intent: 'Write a report', examples: ['写周报'], primary: 'reporter', supporting: ['2048'] }],
  outsideSearch: 'never',
};
const TEXT = writeStackFile(PROFILE);
const read = (text) => readStackFile(Buffer.from(text));
const changed = (fields) => JSON.stringify({ ...JSON.parse(TEXT), ...fields });

it('reads back any profile that it wrote', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 }).filter((one) => one === one.trim());
  const texts = fc.array(text, { maxLength: 3 });
  const profile = fc.record({
    name: text,
    skills: texts,
    routes: fc.array(fc.record({ intent: text, examples: texts, primary: text, supporting: texts }), { maxLength: 3 }),
    outsideSearch: fc.constantFrom('never', 'only-for-uncovered-capabilities'),
  });
  const property = fc.property(
    profile,
    (form) => void expect(read(writeStackFile(form))).toEqual({ form, ignored: [] }),
  );
  fc.assert(property, { seed: 7 });
});

it.each(
  Object.entries({
    'a BOM and CRLF': `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`,
    'UTF-16': Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
    'a comment and a trailing comma': `// Ours\n${TEXT.replace(/\n}\n$/, ',}')}`,
    'a name as a number': TEXT.replaceAll('"2048"', '2048'),
    'one skill without its list': changed({ schema: '1', routes: [{ ...PROFILE.routes[0], supporting: ' 2048 ' }] }),
  }),
)('takes a file with %s', (_, text) => expect(read(text).form).toEqual(PROFILE));

it('names the keys that it does not know', () => {
  const text = changed({ owner: 'ops', routes: [{ ...PROFILE.routes[0], suporting: [] }] });
  expect(read(text)).toEqual({ form: PROFILE, ignored: ['owner', 'routes.0.suporting'] });
});

it.each([
  [TEXT.replace('"schema": 1,', '"schema": 1'), 'comma expected (line 3)'],
  ['[]', 'it is not an object'],
  [Buffer.from([0x7b, 0xb0, 0xec]), 'neither UTF-8 nor UTF-16'],
  [changed({ schema: 2 }), 'reads only 1'],
  [changed({ active_skills: undefined }), '"active_skills" is required'],
  [changed({ active_skills: [{ name: 'a' }] }), '"active_skills" is not text'],
  [changed({ routes: [{ intent: 'x' }] }), '"routes.0.primary" is required'],
  [changed({ routes: ['x'] }), '"routes.0" is not an object'],
  [changed({ routing: { outside_search: 'nver' } }), '"routing.outside_search" is "nver"'],
  [changed({ routing: { outside_search: false } }), '"routing.outside_search" is not text'],
  [changed({ routing: 'never' }), '"routing" is not an object'],
])('refuses faulty file %#, and names the cause', (text, cause) => expect(() => read(text)).toThrow(cause));
