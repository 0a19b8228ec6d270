import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseTree } from '../tree/prepare-revision';

const [MANIFEST, PROFILE] = ['references/manifest.json', 'references/injection_profile.json'];
const parse = (files, keys = '') =>
  parseTree(
    'a',
    Object.entries({
      'SKILL.md': `---\nname: a\ndescription: d\n${keys}\n---\nBody`,
      'references/x.md': '',
      'references/sub/é.md': '',
      ...files,
    }).map(([path, content]) => ({ path, bytes: Buffer.from(content) })),
  );
const notes = ({ diagnostics }) => diagnostics.map(({ code, severity, line }) => `${severity} ${code} ${line}`);

it.each([
  '{"references": ["x.md", "sub/é.md"]}',
  '{"references": [{"file": "x.md", "why": 1}, {"path": "./sub/é.md"}]}',
  '{"files": ["references/x.md", "sub\\\\e\u0301.md", "x.md"]}',
  '{"categories": {"2": {"files": "x.md"}, "1": {"files": [{"file": "sub/é.md"}]}, "3": "text"}}',
  '\uFEFF{\r\n// Notes\r\n"references": "x.md", /* and */ "categories": {"a": {"files": ["sub/é.md",],},},\r\n}',
  Buffer.from('\uFEFF{"references": ["x.md", "sub/é.md"]}', 'utf16le'),
])('reads the files of the manifest %s', (text) => {
  const skill = parse({ [MANIFEST]: text });
  expect([skill.manifest.references, notes(skill)]).toEqual([['references/x.md', 'references/sub/é.md'], []]);
});

it.each([
  ['', '{"depends_on": "b", "inject_to": "x", "priority": "2"}', [['b'], ['x'], 2]],
  ['', '{"dependencies": ["b", "B", 2048]}', [['b', '2048'], [], null]],
  ['dependencies: [numpy]', '{"dependencies": {"left-pad": "1"}}', [[], [], null]],
  [
    'depends_on: []\ninject_to: Lead reviewer\npriority: 0',
    '{"depends_on": ["b"], "inject_to": ["x"], "priority": 2}',
    [[], ['Lead reviewer'], 0],
  ],
  [
    'metadata: {depends_on: c, inject_to: [y, z], priority: "-1.5"}',
    '{"depends_on": ["b"]}',
    [['c'], ['y', 'z'], -1.5],
  ],
  ['priority: high', '{"priority": 3}', [[], [], 3]],
])('takes each declaration from the first place that has it: %s, %s', (keys, text, expected) => {
  const { manifest, diagnostics } = parse({ [MANIFEST]: text }, keys);
  expect([[manifest.dependsOn, manifest.injectTo, manifest.priority], diagnostics]).toEqual([expected, []]);
});

it.each([
  ['{\n"references": ["gone.md"]}', ['warning REFERENCE_MISSING 2'], ['references/gone.md']],
  [
    '{"references": [\n"../../b/x.md",\n"/etc/x",\n"C:\\\\x", "../SKILL.md"]}',
    [2, 3, 4].map((line) => `warning REFERENCE_ESCAPES ${line}`),
    ['SKILL.md'],
  ],
  ['{\n"references": ["x.md"]\n"depends_on": []}', ['warning JSON_INVALID 3'], []],
  ['{“references”: []}', ['warning JSON_INVALID 1'], []],
  ['[]', ['warning JSON_INVALID 1'], []],
  ['', ['warning JSON_INVALID 1'], []],
  ['['.repeat(200_000), ['warning JSON_INVALID undefined'], []],
  [
    '{"references": [true, "x.md"], "priority": []}',
    ['warning FIELD_IGNORED 1', 'warning FIELD_IGNORED 1'],
    ['references/x.md'],
  ],
])('says what is wrong with manifest %#, and keeps the skill', (text, expected, references) => {
  const skill = parse({ [MANIFEST]: text });
  expect([notes(skill), skill.manifest.references]).toEqual([expected, references]);
});

it('reads a profile, and refuses a tag that could pass for something else', () => {
  const text = `{
    "skills": {"b": {"inject_to": "x", "priority": 1, "files": "r.md"}, "__proto__": {"inject_to": []}, "c": null},
    "injection_order": "c",
    "tags": {"skill": "<知识>", "b": "Rules_1", "c": "a><b", "d": "available_skills", "e": "Business_Context"}}`;
  const skill = parse({ [PROFILE]: text });
  expect(skill.manifest.profile).toEqual({
    readable: true,
    skills: [
      { name: 'b', injectTo: ['x'], priority: 1, files: ['references/r.md'] },
      { name: '__proto__', injectTo: [], priority: null, files: null },
      { name: 'c', injectTo: null, priority: null, files: null },
    ],
    order: ['c'],
    tags: [
      { key: 'skill', tag: '知识' },
      { key: 'b', tag: 'Rules_1' },
    ],
  });
  expect(notes(skill)).toEqual(Array(3).fill('warning FIELD_IGNORED 4'));
  expect(parse({ [PROFILE]: '{}' }).manifest.profile).toEqual({ readable: true, skills: [], order: [], tags: [] });
});

it('never fails on any JSON under its keys, and lists no path outside the skill', () => {
  const path = fc.array(fc.constantFrom('..', '.', 'references', 'x.md', '')).map((names) => names.join('/'));
  const key = fc.constantFrom(
    ...'references files file categories depends_on inject_to priority skills tags injection_order'.split(' '),
  );
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 4 },
      path,
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(key, tie('json')),
    ),
  }));
  fc.assert(
    fc.property(fc.dictionary(key, json), (value) => {
      const { manifest, diagnostics } = parse({ [MANIFEST]: JSON.stringify(value), [PROFILE]: JSON.stringify(value) });
      expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      for (const file of [...manifest.references, ...manifest.profile.skills.flatMap(({ files }) => files ?? [])])
        expect(file).not.toMatch(/^\/|(^|\/)\.\.(\/|$)/);
    }),
    { seed: 5, numRuns: 400 },
  );
});
