import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRequirement } from './read-requirement';

const read = (kind: string, text: string) => readRequirement({ kind, package: text });

it.each([
  ['node', 'marked', 'marked', 'latest'],
  ['node', '@acme/pdf.js@next', '@acme/pdf.js', 'next'],
  ['node', 'JSONStream@>=1.2 <2 || ^3.0.0-rc.1', 'JSONStream', '>=1.2 <2 || ^3.0.0-rc.1'],
  ['uv', 'ruff@0.5', 'ruff', '==0.5'],
  ['uv', 'ruff@latest', 'ruff', ''],
  ['uv', 'Ruamel.YAML', 'ruamel-yaml', ''],
  ['uv', 'markitdown[pdf, docx] >= 0.1, <1', 'markitdown', '[pdf,docx]>=0.1,<1'],
  ['uv', 'numpy==2.*', 'numpy', '==2.*'],
])('reads the %s package %s', (kind, text, name, range) => {
  expect(read(kind, text)).toEqual({ name, range });
});

it('refuses paths, archives, URLs, repositories, aliases and options', () => {
  const node = [
    'x@.',
    'x@..',
    'x@a.tgz',
    'x@1.TAR',
    'x@a.tar-gz',
    'a.tgz',
    'x@~/a',
    'a/b',
    'x@npm:y',
    'x@a/b',
    '-g',
    'x@',
  ];
  const uv = ['a.whl', 'a.tar.gz', 'a.zip', 'a @ b', 'a@b', 'a @ 1', '.', '-e', 'a==1 --pre', 'a b', 'a>=', 'a;x'];
  expect([...node.filter((text) => read('node', text)), ...uv.filter((text) => read('uv', text))]).toEqual([]);
});

it('never passes on anything that leads out of the registry', () => {
  const piece = fc.constantFrom(...'a 1 @ . .. / \\ : - ~ == > [ ] , # .tgz .whl file git+'.split(' '), ' ', '\n');
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => `a${pieces.join('')}`);
  const staysInside = fc.property(text, (written) => {
    const [node, uv] = [read('node', written), read('uv', written)];
    if (node) expect(node.range).not.toMatch(/^\.|[/\\:#\n]|\.tgz$/);
    if (uv) expect(uv.name + uv.range).not.toMatch(/^[^a-z]|[/\\:#@\s]|\.(whl|tgz)$/);
  });
  fc.assert(staysInside, { seed: 1, numRuns: 5000 });
});
