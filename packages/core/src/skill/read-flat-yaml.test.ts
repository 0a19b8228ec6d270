import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFlatYaml } from './read-flat-yaml';
import { Report } from './report';
import { YamlReader } from './yaml-reader';

test('the short cut either declines or gives exactly what the YAML parser gives', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'a true null é 文 — : # \' " \\ , [ } - & * ! | > % @'.split(' '), ' ', ' ', '\t', '\u00A0'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  const line = fc
    .tuple(
      fc.constantFrom('name', 'a-b', 'c_d', 'null'),
      fc.constantFrom('', "'", '"'),
      fc.array(piece, { maxLength: 5 }),
    )
    .map(([key, mark, pieces]) => `${key}: ${mark || 'a'}${pieces.join('')}${mark}\n`);
  let taken = 0;
  fc.assert(
    fc.property(fc.array(fc.oneof(line, line, fc.constant('\n')), { maxLength: 3 }), (lines) => {
      const flat = readFlatYaml(lines.join(''), 2);
      if (!flat) return;
      taken += flat.fields.size;
      expect(flat).toEqual(new YamlReader(new Report('SKILL.md')).read(lines.join(''), 2));
    }),
    { seed: 2027, numRuns: 5000 },
  );
  expect(taken).toBeGreaterThan(500);
});
