import { LIMITS, Manifest } from '@skillhub/contract';
import { Value } from '@sinclair/typebox/value';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { parseSkill, SIDE_FILES, type ParsedSkill, type SkillInput } from './parse-skill';
import { nameKey, nameProblem } from './skill-name';
import { skillBody } from './split-frontmatter';

function parse(entry: string | Uint8Array, input: Partial<SkillInput> = {}): ParsedSkill {
  const bytes = typeof entry === 'string' ? Buffer.from(entry) : entry;
  return parseSkill({ entry: bytes, entryPath: 'SKILL.md', folder: 'tea', paths: [], sideFiles: new Map(), ...input });
}

const file = (yaml: string) => `---\n${yaml}\n---\nBoil the water.\n`;
const valid = (yaml = '') => file(`name: tea\ndescription: Brews tea\n${yaml}`);
const withKeys = (yaml: string, input?: Partial<SkillInput>) => parse(valid(yaml), input);
const named = (name: string, folder = 'tea') => parse(file(`name: ${name}\ndescription: Brews tea`), { folder });
const described = (text: string) => parse(file(`name: tea\ndescription: ${text}`));
const codes = ({ diagnostics }: ParsedSkill) => diagnostics.map(({ code }) => code);
const errors = ({ diagnostics }: ParsedSkill) => diagnostics.filter((d) => d.severity === 'error').map((d) => d.code);
const utf16le = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe('faults reported against other products', () => {
  test('case 1: a colon in the description is repaired, with a warning at its line', () => {
    const skill = described('Sorts parcels. Steps: weigh, label');
    expect(skill.manifest.description).toBe('Sorts parcels. Steps: weigh, label');
    expect(skill.diagnostics).toMatchObject([
      { code: 'YAML_REPAIRED', severity: 'warning', file: 'SKILL.md', line: 3 },
    ]);
  });

  test('case 1: what cannot be repaired is invalid, with file and line', () => {
    const skill = parse(file('name: tea\nstray words\ndescription: Brews tea'), { entryPath: 'skill.md' });
    expect(skill.diagnostics).toMatchObject([{ code: 'YAML_INVALID', severity: 'error', file: 'skill.md', line: 3 }]);
  });

  test('case 2: a bracketed argument hint is recovered as text', () => {
    const skill = withKeys('argument-hint: [city] [days]\nplatforms: [macos]');
    expect(skill.frontmatter['argument-hint']).toBe('[city] [days]');
    expect(skill.manifest.conditions.os).toEqual(['darwin']);
    expect(errors(skill)).toEqual([]);
  });

  test('case 3: a description cut by a comment gets a warning that shows what is left', () => {
    const skill = described('Books room #4 for workshops');
    expect(skill.manifest.description).toBe('Books room');
    expect(skill.diagnostics).toMatchObject([{ code: 'VALUE_CUT_BY_COMMENT', line: 3 }]);
    expect(skill.diagnostics[0].message).toContain('"Books room"');
    expect(codes(described('"Books room #4"'))).toEqual([]);
    expect(codes(withKeys('license: MIT # see the file'))).toEqual([]);
  });

  test('case 4: a BOM or UTF-16 hides nothing, and another encoding is named as the cause', () => {
    const text = valid('platforms: [macos]');
    for (const bytes of [Buffer.from(`\uFEFF${text}`), utf16le(text), utf16le(text).swap16()]) {
      expect(parse(bytes)).toEqual(parse(text));
    }
    expect(parse(text).manifest.conditions.os).toEqual(['darwin']);
    for (const bytes of [Buffer.from(valid('author: Zoë'), 'latin1'), Buffer.from(text, 'utf16le')]) {
      expect(parse(bytes).diagnostics).toMatchObject([
        { code: 'ENCODING', message: expect.stringMatching(/encoding/) },
      ]);
    }
  });

  test('case 5: CRLF parses like LF, and the closing fence may end the file', () => {
    expect(parse(valid().replaceAll('\n', '\r\n'))).toEqual(parse(valid()));
    expect(parse('---\nname: tea\ndescription: Brews tea\n---')).toMatchObject({ body: '', diagnostics: [] });
  });

  test('case 6: a block scalar is read as its text', () => {
    expect(described('>-\n  Plans meals\n  for a week').manifest.description).toBe('Plans meals for a week');
    expect(described('|\n  Plans meals\n  for a week').manifest.description).toBe('Plans meals\nfor a week');
  });

  test.each(['2048', '007', 'true', '1e3'])('case 7: the name %s keeps its source text', (name) => {
    expect(named(name, name)).toMatchObject({ manifest: { name }, frontmatter: { name }, diagnostics: [] });
  });

  test.each(['[a]', '{a: b}'])('case 7: the name %s is an error of that one skill', (name) => {
    expect(named(name)).toMatchObject({ manifest: { name: 'tea' }, diagnostics: [{ code: 'NAME_INVALID', line: 2 }] });
  });

  test('case 8: Unicode names stay distinct, are compared in NFC, and get a note on portability', () => {
    const [first, second] = ['会议纪要', '周报整理'].map((name) => named(name, name));
    expect(nameKey(first.manifest.name)).not.toBe(nameKey(second.manifest.name));
    expect(first.diagnostics).toMatchObject([{ code: 'NAME_NOT_PORTABLE', severity: 'info' }]);
    expect(codes(named('caf\u00E9', 'cafe\u0301'))).toEqual(['NAME_NOT_PORTABLE']);
    expect(named('cafe\u0301').manifest.name).toBe('caf\u00E9');
  });

  test('case 9: a description is counted in characters, and kept whole when too long', () => {
    expect(codes(described('文'.repeat(400)))).toEqual([]);
    expect(codes(described('🍵'.repeat(1024)))).toEqual([]);
    const long = described('a'.repeat(1025));
    expect(long.diagnostics).toMatchObject([{ code: 'DESCRIPTION_TOO_LONG', severity: 'warning' }]);
    expect(long.manifest.description).toHaveLength(1025);
  });

  test('case 10: unknown keys are kept quietly, and a missing fence is an error, not an exception', () => {
    expect(withKeys('compatibility: needs jq\nx-owner: ops')).toMatchObject({
      manifest: { compatibility: 'needs jq', notActedOn: ['x-owner'] },
      frontmatter: { 'x-owner': 'ops' },
      diagnostics: [],
    });
    const unclosed = '---\nname: tea\ndescription: Brews tea\n\n# Tea\n\nBoil the water.\n';
    expect(errors(parse(unclosed))).toEqual(['FRONTMATTER_UNCLOSED']);
    expect(errors(parse(`${unclosed}\n---\n\nPour.\n`))).toEqual(['FRONTMATTER_UNCLOSED']);
  });

  test('case 11: a name unlike its folder is used, with a warning', () => {
    expect(named('acme-tea')).toMatchObject({
      manifest: { name: 'acme-tea' },
      diagnostics: [{ code: 'NAME_FOLDER_MISMATCH', severity: 'warning' }],
    });
  });

  test('case 39: the legacy clawdbot key gates a skill, unless openclaw is there', () => {
    const legacy = 'metadata:\n  clawdbot:\n    requires:\n      bins: [demo-tool]';
    expect(withKeys(legacy).manifest.conditions.programs).toEqual(['demo-tool']);
    expect(withKeys(`${legacy}\n  openclaw:\n    emoji: 🍵`)).toMatchObject({
      manifest: { conditions: { programs: [] }, notActedOn: ['metadata.clawdbot'] },
      diagnostics: [],
    });
  });
});

describe('dialects', () => {
  test('our own keys are read', () => {
    const { manifest, diagnostics } = withKeys(`metadata:
  version: 1.10
  skillType: multimodal
  emoji: 🍵
  tags: drinks, hot
  depends_on: [Boil Water]
  conditions:
    requires_tools: [bash, read_file]
    fallback_for_tools: [kettle, pot]
  install:
    - { kind: node, package: "@tea/leaf@^2", label: Leaf }
    - { kind: uv, package: "steep>=1.2" }`);
    expect(diagnostics).toEqual([]);
    expect(manifest).toMatchObject({
      version: '1.10',
      skillType: 'multimodal',
      emoji: '🍵',
      tags: ['drinks', 'hot'],
      dependsOn: ['Boil Water'],
      conditions: { requiresTools: ['bash', 'read_file'], fallbackForTools: [['kettle', 'pot']], os: null },
      install: [
        { kind: 'node', package: '@tea/leaf@^2', label: 'Leaf', alternative: false },
        { kind: 'uv', package: 'steep>=1.2', alternative: false },
      ],
      metadata: { version: '1.10' },
      notActedOn: [],
    });
  });

  test("Claude Code's flags are honoured, and its grants are only listed", () => {
    const yaml =
      'when_to_use: At five\ndisable-model-invocation: yes\nuser-invocable: off\nallowed-tools: Bash\nmodel: x';
    expect(withKeys(yaml).manifest).toMatchObject({
      whenToUse: 'At five',
      modelInvocable: false,
      userInvocable: false,
      notActedOn: ['allowed-tools', 'model'],
    });
  });

  const openclaw = {
    emoji: '🍵',
    os: ['linux'],
    homepage: 'https://tea.example/a',
    primaryEnv: 'TEA_KEY',
    requires: { bins: ['jq'], anyBins: ['a', 'b'], env: ['POT'], config: ['tea.on'] },
    install: [{ type: 'brew', formula: 'tap/tea' }],
  };
  const json = JSON.stringify({ openclaw });
  const pretty = JSON.stringify({ openclaw }, null, 2);
  const indented = (text: string) => `\n${text.replace(/^/gm, '  ')}`;
  test.each([
    ['block YAML', indented(dump({ openclaw }))],
    ['JSON on one line', json],
    ['JSON with trailing commas', indented(pretty.replace(/([\]}"])\n/g, '$1,\n'))],
    ['JSON closed at the margin', pretty],
    ['JSON with no indent', pretty.replace(/^ +/gm, '')],
    ['JSON with no indent, below its key', `\n${pretty.replace(/^ +/gm, '')}`],
    ['JSON5 with bare keys', json.replace(/"(\w+)":/g, '$1:').replaceAll('"', "'")],
    ['JSON5 with comments', indented(pretty.replace('"os"', '// only here\n"os"').replace('"env"', '/* x */ "env"'))],
    ['JSON in smart quotes', json.replace(/"([^"]*)"/g, '“$1”')],
    ['a JSON string', JSON.stringify(json)],
    ['a JSON string under its own key', `\n  openclaw: '${JSON.stringify(openclaw)}'`],
  ])('OpenClaw metadata is read from %s', (_, metadata) => {
    const skill = withKeys(`metadata: ${metadata}\nversion: 2`);
    expect(errors(skill)).toEqual([]);
    expect(skill.manifest).toMatchObject({
      version: '2',
      emoji: '🍵',
      homepage: 'https://tea.example/a',
      skillType: 'compute',
      conditions: { os: ['linux'], programs: ['jq'], anyPrograms: ['a', 'b'], variables: ['POT'], config: ['tea.on'] },
      install: [{ kind: 'brew', package: 'tap/tea', alternative: true }],
      secrets: ['TEA_KEY', 'POT'],
      notActedOn: [],
    });
  });

  test("OpenClaw's `always` lifts the requirements but not the system, and only as a real boolean", () => {
    const gates = (always: unknown) =>
      withKeys(`metadata: ${JSON.stringify({ openclaw: { ...openclaw, always } })}`).manifest.conditions;
    expect(gates(true)).toMatchObject({ os: ['linux'], programs: [], anyPrograms: [], variables: [], config: [] });
    expect(gates('true').programs).toEqual(['jq']);
  });

  test("Hermes' fallbacks are a group each, and its variables gate nothing", () => {
    const { manifest, diagnostics } = withKeys(`platforms: macos, Windows
tags: [a]
required_environment_variables:
  - { name: TEA_KEY, prompt: Key }
prerequisites: { env_vars: [OLD_KEY], commands: [jq] }
metadata:
  hermes:
    tags: [a, b]
    category: food
    requires_tools: [bash]
    requires_toolsets: [terminal]
    fallback_for_tools: [kettle, pot]
    fallback_for_toolsets: [web]`);
    expect(diagnostics).toEqual([]);
    expect(manifest).toMatchObject({
      tags: ['a', 'b'],
      secrets: ['TEA_KEY', 'OLD_KEY'],
      notActedOn: ['prerequisites.commands', 'metadata.hermes.category'],
      conditions: {
        os: ['darwin', 'win32'],
        requiresTools: ['bash', 'terminal'],
        fallbackForTools: [['kettle'], ['pot'], ['web']],
        variables: [],
      },
    });
  });

  test.each([
    ['[macos, linux]', '[linux, win32]', ['linux']],
    ['[macos]', '[linux]', []],
    ['[]', '[linux]', ['linux']],
    ['all', '[]', null],
    ['[plan9]', '[]', ['plan9']],
  ])('platforms %s with os %s allows %j', (platforms, os, expected) => {
    expect(withKeys(`platforms: ${platforms}\nmetadata: {openclaw: {os: ${os}}}`).manifest.conditions.os).toEqual(
      expected,
    );
  });

  const withSideFile = (text: string) => withKeys('', { sideFiles: new Map([[SIDE_FILES[0], Buffer.from(text)]]) });

  test("Codex's side file gives the label and the invocation policy", () => {
    const yaml =
      'interface:\n  display_name: Tea\n  brand_color: "#00FF00"\npolicy:\n  allow_implicit_invocation: false';
    expect(withSideFile(yaml).manifest).toMatchObject({
      label: 'Tea',
      modelInvocable: false,
      notActedOn: ['agents/openai.yaml:interface.brand_color'],
    });
  });

  test.each(['a: [', '- a', '\0', `policy: "${'['.repeat(200)}"`])('a broken side file costs nothing (%#)', (text) => {
    expect(withSideFile(text).diagnostics).toMatchObject([
      { code: 'SIDE_FILE_IGNORED', severity: 'warning', file: 'agents/openai.yaml' },
    ]);
  });

  test('the type is inferred from scripts only when none is declared', () => {
    expect(withKeys('', { paths: ['docs/scripts/a.sh'] }).manifest.skillType).toBe('llm');
    expect(withKeys('', { paths: ['scripts/a.sh'] }).manifest.skillType).toBe('compute');
    expect(withKeys('metadata: {skillType: llm}', { paths: ['scripts/a.sh'] }).manifest.skillType).toBe('llm');
  });

  test('`depends_on` at the top wins, and `dependencies` is not it', () => {
    expect(withKeys('depends_on: a\nmetadata: {depends_on: [b]}').manifest.dependsOn).toEqual(['a']);
    expect(withKeys('dependencies: [numpy]').manifest.dependsOn).toEqual([]);
  });

  test.each([
    'homepage: "javascript:alert(1)"',
    'user-invocable: maybe',
    'version: [1]',
    'tags: {a: b}',
    'metadata: some words',
    'metadata: {skillType: magic}',
    'metadata: {install: [{kind: node, package: --global}]}',
    'metadata: {install: [{kind: uv, package: "x @ https://a.example/x.whl"}]}',
    'metadata: {openclaw: {install: [{kind: download, url: "https://a.example/x", sha256: nope}]}}',
  ])('a bad optional field is ignored with a warning: %s', (yaml) => {
    const skill = withKeys(yaml);
    expect(skill.diagnostics).toMatchObject([{ code: 'FIELD_IGNORED', severity: 'warning', line: 4 }]);
    expect({ ...skill.manifest, metadata: {} }).toEqual(withKeys('').manifest);
  });
});

describe('gates', () => {
  test.each([
    'platforms: [macos',
    'platforms: {macos: true}',
    'platforms: true',
    'platforms: *missing',
    'platforms:\n  -macos\n  -linux',
    'platforms [macos]',
    'depends_on: [a, [b]]',
    'depends_on: a: b',
    'metadata:\n  conditions: bash',
    'metadata:\n  conditions:\n    requires_tools: [a] [b]',
    'metadata:\n  conditions:\n  requires_tools: [bash]',
    'metadata:\n  emoji: x\n  conditions\n    requires_tools: [bash]',
    'metadata:\nopenclaw:\n  os: [linux]',
    'metadata:\nemoji: x\n  openclaw:\n    os: [linux]',
    'metadata:\n  openclaw:\n    requires: [jq]',
    'metadata:\n  - openclaw: {os: [linux]}',
    'metadata: {"openclaw": {"requires": {"bins": ["jq"]}}',
    'metadata: {"openclaw": {"emoji": "x" "os": ["linux"]}}',
    `metadata: '{"openclaw": {"os": ["linux"}}'`,
  ])('one that cannot be read makes the skill invalid: %j', (yaml) => {
    expect(withKeys(yaml).diagnostics).toContainEqual(
      expect.objectContaining({ code: 'GATE_UNREADABLE', severity: 'error', line: expect.any(Number) }),
    );
  });

  test.each([
    'platforms:[linux]',
    'platforms：linux',
    'platforms = ["linux"]',
    'Platforms: [Linux]',
    ' platforms: [linux]',
    'platforms:[“linux”]',
    'platforms:\n\t- linux',
    'platforms:\n- linux\nx: @',
    'platforms: [linux]\nplatforms: []',
    'argument-hint: "open\nplatforms: [linux]',
    'metadata:\n\topenclaw:\n\t\tos: [linux]',
    'metadata:\n\u00A0\u00A0openclaw:\n\u00A0\u00A0\u00A0\u00A0os: [linux]',
    'metadata:\n  note: a: b\n  openclaw:\n    os: [linux]',
    'metadata:\n  note: {open\n  openclaw:\n    os: [linux]',
    'metadata:\n  openclaw: {os: [linux]}\nmetadata:\n  author: me',
    'base: &base {os: [linux]}\nx: @\nmetadata:\n  openclaw:\n    <<: *base',
  ])('one survives a repair: %j', (yaml) => {
    const skill = withKeys(yaml);
    expect(skill.manifest.conditions.os).toEqual(['linux']);
    expect(new Set(codes(skill))).toEqual(new Set(['YAML_REPAIRED']));
  });

  test('one in a place where none is read gets a warning, and look-alikes do not', () => {
    expect(codes(withKeys('requires_tools: [bash]'))).toEqual(['FIELD_IGNORED']);
    expect(codes(withKeys('metadata: {requires: {bins: [jq]}}'))).toEqual(['FIELD_IGNORED']);
    expect(codes(withKeys('requires: [patience]\nenv: prod'))).toEqual([]);
  });

  test('one outside any fences makes the skill invalid', () => {
    expect(errors(parse('--\nname: tea\nplatforms: [macos]\n--\nBoil.'))).toEqual(['GATE_UNREADABLE']);
  });
});

describe('frontmatter as people type it', () => {
  test.each([
    ['@mentions a person'],
    ['*Bold* claims'],
    ['[Beta] Brews tea'],
    ['[TODO: fill in]'],
    ['{{summary}}'],
    ['`brew` made easy'],
    ['!urgent tea'],
    ['% of tea'],
    ['"Green" or "black"'],
    ['"Green" tea'],
    ['"Brews "green" tea"', 'Brews "green" tea'],
    ["'It's tea'", "It's tea"],
    ['"Reads C:\\Users"', 'Reads C:\\Users'],
    ['"Brews tea', 'Brews tea'],
    ['> Brews tea', 'Brews tea'],
    ['Brews tea\nat five', 'Brews tea at five'],
    ['Brews tea\nhttps://tea.example', 'Brews tea https://tea.example'],
    ['Brews tea.\n  Use when: thirsty', 'Brews tea. Use when: thirsty'],
    ['\n  Use when: thirsty', 'Use when: thirsty'],
    ['>\nBrews tea\nat five', 'Brews tea at five'],
    ['"Brews tea.\nUse when: thirsty"', 'Brews tea. Use when: thirsty'],
  ])('the description %j is read as text', (typed, meant = typed) => {
    const skill = described(`${typed}\nversion: 1.0`);
    expect(skill.manifest).toMatchObject({ description: meant, version: '1.0' });
    expect(codes(skill)).toEqual(['YAML_REPAIRED']);
  });

  const keys = 'name: tea\ndescription: Brews tea';
  test.each([
    `\n\n---\n${keys}\n---`,
    `<!-- made\nby a script -->\n---\n${keys}\n---`,
    `# a comment\n---\n${keys}\n---`,
    `---  \n${keys}\n---\t`,
    `----\n${keys}\n----`,
    `—\n${keys}\n—`,
    `---\n${keys}\n...`,
    `${keys}\n---`,
    '  ---\n  name: tea\n  description: Brews tea\n  ---',
    '---\nname:tea\ndescription:Brews tea\n---',
    '---\nname：tea\ndescription：Brews tea\n---',
    '---\nname:\ttea\ndescription:\u00A0Brews tea\n---',
    '---\nName: tea\nDESCRIPTION: Brews tea\n---',
    '---\nname: “tea”\ndescription: “Brews tea”\n---',
    '---\nname: tea\n description: Brews tea\n---',
    '---\nname: coffee\nname: tea\ndescription: Brews tea\n---',
    '---\n{"name": "tea", "description": "Brews tea"}\n---',
  ])('%j is understood', (opening) => {
    const skill = parse(`${opening}\n\nBoil the water.\n`);
    expect(skill.manifest).toEqual(withKeys('').manifest);
    expect(skill.body).toBe('Boil the water.\n');
    expect(codes(skill).filter((code) => code !== 'YAML_REPAIRED')).toEqual([]);
  });

  test('a code fence around the file, or around its frontmatter, is not part of the body', () => {
    for (const text of [`\`\`\`markdown\n${valid()}\`\`\`\n`, `\`\`\`yaml\n${valid().replace('Boil', '```\nBoil')}`]) {
      expect(parse(text)).toMatchObject({ body: 'Boil the water.\n', manifest: { description: 'Brews tea' } });
    }
  });

  test('a fence inside a block scalar closes nothing', () => {
    expect(described('|\n  a\n  ---\n  b').manifest.description).toBe('a\n---\nb');
  });

  test('a repair leaves the lists around it as lists', () => {
    const { frontmatter } = withKeys('metadata:\n  a: [@x, node:fs]\n  b:\n    - @y\n    - k: v: w\n      n: 1');
    expect(frontmatter.metadata).toEqual({ a: ['@x', 'node:fs'], b: ['@y', { k: 'v: w', n: 1 }] });
  });

  test.each([
    'Boil the\nwater.\n\nPour.',
    '# Tea\n\n![logo](a.png)\n\n```\nname: x\n```\n\nBoil the water.',
    'Tea\n===\n<!-- a\n\nb -->\n> Boil the water.',
    '---\n\nBoil the water.\n',
    '---\nBoil the water.\n\nNote: it is hot.\n\n---\nPour.',
    '---\n\n# Tea\n\n---\n\nBoil the water.',
    '# Tea\n\n---\n\nBoil the water.\n\nLicense: MIT\n\n---\n',
  ])('with no frontmatter, %j is all body and gives its first paragraph', (text) => {
    const skill = parse(text);
    expect(skill).toMatchObject({ body: text, manifest: { name: 'tea', description: 'Boil the water.' } });
    expect(skill.diagnostics).toMatchObject([{ code: 'FRONTMATTER_MISSING', severity: 'warning' }]);
  });

  test('a missing name and description are filled in, if there is anything to fill them with', () => {
    const skill = parse('---\n---\nBoil the water.');
    expect(skill.manifest).toMatchObject({ name: 'tea', description: 'Boil the water.' });
    expect(codes(skill)).toEqual(['NAME_MISSING', 'DESCRIPTION_MISSING']);
    expect(errors(parse('---\nname: tea\n---\n'))).toEqual(['DESCRIPTION_MISSING']);
  });

  test.each(['.', '../x', '/x', '"a\\nb"', '"\\ud800"', 'x'.repeat(129)])('the name %s is refused', (name) => {
    expect(errors(named(name))).toEqual(['NAME_INVALID']);
    expect(named(name, '..').manifest.name).toBe('skill');
  });

  test.each(['Tea Time', 'a/b', 'a--b', 'a_b', 'x'.repeat(65)])('the name %s is usable, with a warning', (name) => {
    expect(named(name, name).diagnostics).toMatchObject([{ code: 'NAME_NOT_PORTABLE', severity: 'warning' }]);
  });
});

describe('limits', () => {
  test('a save cut short after the first fence is no skill', () => {
    expect(parse('---\n').diagnostics.at(-1)).toMatchObject({ code: 'DESCRIPTION_MISSING', severity: 'error' });
  });

  const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`).join('\n');
  const tower = Array.from({ length: 40 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}]`).join('\n');
  test.each([
    ['an empty file', ' \n', 'ENTRY_EMPTY'],
    ['a file over the limit', valid().padEnd(LIMITS.entryBytes + 1), 'ENTRY_TOO_LARGE'],
    ['frontmatter over the limit, in bytes', valid(`x: ${'文'.repeat(22_000)}`), 'FRONTMATTER_TOO_LARGE'],
    ['an alias bomb', valid(`k0: &k0 x\n${bomb}`), 'FRONTMATTER_TOO_LARGE'],
    ['an alias bomb behind a repair', valid(`x: @\nk0: &k0 x\n${bomb}`), 'FRONTMATTER_TOO_LARGE'],
    ['nesting through aliases', valid(`k0: &k0 x\n${tower}`), 'FRONTMATTER_TOO_LARGE'],
    ['deep nesting', valid(`x: ${'['.repeat(20_000)}${']'.repeat(20_000)}`), 'FRONTMATTER_TOO_LARGE'],
    ['nothing but broken lines', valid('a: @\n'.repeat(13_000)), 'YAML_INVALID'],
  ])('%s gets one error', (_, text, code) => {
    expect(parse(text)).toMatchObject({ manifest: { name: 'tea' }, diagnostics: [{ code, severity: 'error' }] });
  });

  test('a file at the limit is read', () => {
    expect(codes(parse(valid().padEnd(LIMITS.entryBytes, 'x')))).toEqual([]);
  });

  test('cycles, `__proto__` and numbers that JSON cannot hold come out as plain data', () => {
    const yaml = 'a: &a [*a]\nb: .inf\nc: 12345678901234567890\nd: "\\0"\nmetadata:\n  __proto__: {admin: true}';
    const { frontmatter, manifest } = withKeys(yaml);
    expect(JSON.parse(JSON.stringify(frontmatter))).toStrictEqual(frontmatter);
    expect(frontmatter).toMatchObject({ b: '.inf', c: '12345678901234567890', d: '\uFFFD' });
    expect(manifest.metadata).toStrictEqual({});
    expect('admin' in manifest.metadata).toBe(false);
  });
});

describe('properties', () => {
  const seeded = { seed: 2027, numRuns: 500 };
  const word = fc.constantFrom(
    ...'name description metadata openclaw requires bins os platforms depends_on install __proto__ << x 文 1'.split(
      ' ',
    ),
  );
  const mark = fc.constantFrom(
    ...': |: |:|：|\n|\n|\n  |\n\t|\n- |[|]|{|}|"|\'|, | #|&a |*a|>|@|\\|\n---\n|“'.split('|'),
  );
  const soup = fc.array(fc.oneof(word, mark), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
  const texts = fc.oneof(soup.map(file), soup.map(valid), soup, fc.string({ unit: 'binary' }).map(valid));

  test('any input gives a well-formed manifest, a usable name, plain data and diagnostics with fixes', () => {
    fc.assert(
      fc.property(fc.oneof(texts, texts, fc.uint8Array()), fc.string(), soup, (entry, folder, side) => {
        const skill = parse(entry, { folder, sideFiles: new Map([[SIDE_FILES[0], Buffer.from(side)]]) });
        const { name } = skill.manifest;
        expect(Value.Check(Manifest, skill.manifest)).toBe(true);
        expect([nameProblem(name), name]).toEqual([undefined, name.normalize('NFC').trim()]);
        expect(JSON.parse(JSON.stringify(skill))).toEqual(skill);
        for (const { message, fix, file } of skill.diagnostics) expect(message && fix && file).toBeTruthy();
      }),
      { ...seeded, numRuns: 2000 },
    );
  });

  test('line ends, a BOM and UTF-16 change nothing, and skillBody agrees', () => {
    fc.assert(
      fc.property(fc.oneof(soup.map(file), soup.map(valid), soup), (text) => {
        const skill = parse(text);
        const crlf = text.replaceAll('\n', '\r\n');
        for (const entry of [crlf, `\uFEFF${text}`, utf16le(crlf)]) expect(parse(entry)).toEqual(skill);
        expect(skillBody(crlf)).toBe(skill.body);
      }),
      seeded,
    );
  });

  const data = fc.dictionary(fc.stringMatching(/^x[a-z]{1,6}$/), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 4 });
  const prose = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => /^[^\s“‘].*\S$/.test(text));
  const plainData = (value: unknown) =>
    JSON.parse(JSON.stringify(value), (key, item) => {
      if (key === '__proto__' || key === '<<') return undefined;
      return typeof item === 'number' ? item % 1e9 || 0 : item;
    });

  test('whatever a YAML writer writes is read back, even beside a broken line', () => {
    fc.assert(
      fc.property(prose, data, fc.integer({ min: -1, max: 2 }), (description, extra, flowLevel) => {
        const written = plainData({ name: 'tea', description, metadata: extra });
        const yaml = dump(written, { flowLevel: flowLevel || -1 });
        expect(parse(file(yaml))).toMatchObject({ manifest: { description }, diagnostics: [] });
        expect(parse(file(yaml)).frontmatter).toEqual(written);
        expect(parse(file(`${yaml}hint: [a] [b]`)).frontmatter).toEqual({ ...written, hint: '[a] [b]' });
      }),
      seeded,
    );
  });

  test('no broken line before a gate can lift it', () => {
    const line = soup.map((text) => text.replace(/\n|platforms/g, ' '));
    fc.assert(
      fc.property(line, (broken) => {
        const skill = withKeys(`x: ${broken}\nplatforms: [linux]`);
        if (errors(skill).length === 0) expect(skill.manifest.conditions.os).toEqual(['linux']);
      }),
      seeded,
    );
  });
});
