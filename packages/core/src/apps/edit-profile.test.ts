import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { Catalogue } from '../library/catalogue';
import { decodeText } from '../skill/decode-text';
import { readProfile } from '../skill/read-profile';
import { editProfile, EMPTY_PROFILE } from './edit-profile';

const SEEDED = { seed: 5, numRuns: 500 };

let id = 0;
const skill = (name, { url = 'team', own = name, injectTo = [] } = {}) => ({
  id: ++id,
  name,
  trashed: null,
  origin: { source: 'git', url, path: own, copies: [] },
  manifest: { name: own, injectTo, dependsOn: [] },
});
const holder = skill('app-knowledge-injection');
const NAMES = ['one', 'two', '__proto__', 'constructor', '规则', 'a "b"', 'skill'];
const catalogue = Catalogue.of(1, [
  holder,
  ...NAMES.map((name) => skill(name)),
  skill('rules', { url: 'stranger' }),
  skill('rules-2', { own: 'rules' }),
  skill('eager', { injectTo: ['Ann', 'bob', 'elsewhere'] }),
]);
const edit = (text, changes) =>
  editProfile(Buffer.from(text), changes, { catalogue, holder, agents: new Set(['ann', 'bob']) });
const edited = (text, ...skills) => edit(text, { skills }).toString();
const tick = (name, agent, ticked = true) => ({ name, agents: [{ name: agent, ticked }] });

const some = (items) => fc.shuffledSubarray(items);
const maybe = (value) => fc.option(value, { nil: undefined });
const [agents, files] = [['ann', 'bob', 'cy'], some(['references/a.md', 'references/references/b.md', 'SKILL.md'])];
const anyEntries = some(NAMES).chain((names) =>
  fc.tuple(...names.map((name) => fc.tuple(fc.constant(name), some(agents), maybe(fc.nat(9))))),
);
const anyChanges = fc.record({
  order: maybe(some(NAMES)),
  wrapper: maybe(fc.constantFrom('Outer', null)),
  skills: fc.uniqueArray(
    fc.record({
      name: fc.constantFrom(...NAMES),
      listed: fc.boolean(),
      agents: fc.array(fc.record({ name: fc.constantFrom(...agents), ticked: fc.boolean() }), { maxLength: 3 }),
      priority: maybe(fc.option(fc.integer({ min: -5, max: 5 }))),
      files: maybe(files),
      tag: maybe(fc.constantFrom('Tag', null)),
    }),
    { selector: ({ name }) => name },
  ),
});
const anyStyle = fc.record({
  lineEnd: fc.constantFrom('\n', '\r\n'),
  indent: fc.constantFrom('  ', '    ', '\t'),
  encoding: fc.constantFrom('plain', 'marked', 'le', 'be'),
  dice: fc.infiniteStream(fc.nat(5)),
});

/** A profile as people write it. A comment inside a skill's entry may go with the entry; the others are `keep`. */
function write(entries, order, { lineEnd, indent, encoding, dice }) {
  let serial = 0;
  const roll = () => dice.next().value;
  const wrap = ([open, close], members, depth, word = 'keep') => {
    const note = () => (roll() ? '' : ` /* ${word}${++serial}, } */ `);
    const broken = depth === 0 || roll() > 1;
    const gap = (level) => (broken ? (roll() ? '' : ` // ${word}${++serial}, ]`) + lineEnd + indent.repeat(level) : '');
    const comma = (index) => (index < members.length - 1 || !roll() ? ',' : '');
    const body = members.map((member, index) => gap(depth + 1) + note() + member + note() + comma(index));
    return open + body.join('') + gap(depth) + close;
  };
  const list = (items, depth, word) =>
    wrap(
      '[]',
      items.map((item) => JSON.stringify(item)),
      depth,
      word,
    );
  const skills = entries.map(([name, to, priority]) => {
    const members = [`"inject_to": ${list(to, 3, 'inner')}`, '"note": 1.50'];
    if (priority !== undefined) members.push(`"priority": ${priority}`);
    return `${JSON.stringify(name)}: ${wrap('{}', members, 2, 'inner')}`;
  });
  const top = [
    '"x-owner": {"big": 12345678901234567890}',
    ...(skills.length || roll() ? [`"skills": ${wrap('{}', skills, 1)}`] : []),
    ...(order.length ? [`"injection_order": ${list(order, 1)}`] : []),
  ];
  const text = wrap('{}', top, 0) + lineEnd;
  if (encoding === 'plain' || encoding === 'marked') return Buffer.from((encoding === 'plain' ? '' : '\uFEFF') + text);
  const wide = Buffer.from(`\uFEFF${text}`, 'utf16le');
  return encoding === 'le' ? wide : wide.swap16();
}

const anyEdit = (check) =>
  fc.assert(
    fc.property(anyEntries, some(NAMES), anyStyle, anyChanges, (entries, order, style, changes) => {
      const before = write(entries, order, style);
      check({ entries, order, style, changes, before, after: edit(before, changes) });
    }),
    SEEDED,
  );

describe('any change to any profile', () => {
  it('reads back as that change, and no other', () => {
    anyEdit(({ entries, order, changes, after }) => {
      const model = new Map(entries.map(([name, to, priority = null]) => [name, { to, priority, files: [] }]));
      const tags = new Map(changes.wrapper ? [['skill', changes.wrapper]] : []);
      let places = [...new Set([...(changes.order ?? []), ...order])];
      for (const { name, listed, agents, priority, files, tag } of changes.skills) {
        if (!listed) {
          model.delete(name);
          places = places.filter((each) => each !== name);
          continue;
        }
        const entry = model.get(name) ?? { to: [], priority: null, files: [] };
        const to = new Set(entry.to);
        for (const agent of agents) to[agent.ticked ? 'add' : 'delete'](agent.name);
        model.set(name, {
          to: [...to],
          priority: priority === undefined ? entry.priority : priority,
          files: files ?? [],
        });
        if (tag) tags.set(name === 'skill' ? 'SKILL' : name, tag);
      }
      const { profile, diagnostics } = readProfile(after);
      expect(diagnostics).toEqual([]);
      expect(
        profile.skills.map((one) => [one.name, one.injectTo?.toSorted() ?? [], one.priority, one.files ?? []]),
      ).toEqual([...model].map(([name, { to, priority, files }]) => [name, to.toSorted(), priority, files]));
      expect(profile.order).toEqual(places);
      expect(new Map(profile.tags.map(({ key, tag }) => [key, tag]))).toEqual(tags);
    });
  });

  it('keeps comments, unknown keys, line ends, indentation and the encoding', () => {
    anyEdit(({ entries, style, changes, before, after }) => {
      const [old, now] = [decodeText(before), decodeText(after)];
      const gone = entries.filter(([name]) => changes.skills.some((one) => one.name === name && !one.listed));
      const comments = gone.length ? /keep\d+/g : /(?:keep|inner)\d+/g;
      expect(now.match(comments)).toEqual(old.match(comments));
      expect(now).toContain('"x-owner": {"big": 12345678901234567890}');
      expect(now.split('"note": 1.50').length - 1).toBe(entries.length - gone.length);
      expect(new Set(now.match(/\r\n|\r|\n/g))).toEqual(new Set([style.lineEnd]));
      if (!old.includes('/*'))
        for (const [lead] of now.matchAll(/^[ \t]+(?=")/gm)) expect(lead.replaceAll(style.indent, '')).toBe('');
      expect(after.subarray(0, 1)).toEqual(before.subarray(0, 1));
    });
  });

  it('changes nothing when it is made again', () => {
    anyEdit(({ changes, after }) => expect(edit(after, changes).equals(after)).toBe(true));
  });
});

it('leaves a comment on the line that it was written for', () => {
  const lines = (...entries) => ['{', '\t"skills": {', ...entries.map((line) => `\t\t${line}`), '\t}', '}'].join('\n');
  const before = lines('"one": {}, // first', '"two": {},', '"skill": {} // last');
  expect(edited(before, { name: 'two', listed: false }, tick('规则', 'ann'))).toBe(
    lines('"one": {}, // first', '"skill": {}, // last', '"规则": {', '\t"inject_to": ["ann"]', '}'),
  );
});

it('lays out a first entry as a person would', () => {
  expect(edited(EMPTY_PROFILE, { name: 'one', priority: 1, tag: ' <One> ' })).toBe(
    `${JSON.stringify({ skills: { one: { priority: 1 } }, tags: { one: 'One' } }, null, 2)}\n`,
  );
});

it('changes the entry that counts, however it is spelled or repeated', () => {
  const before = '{"skills": {" ONE": {"inject_to": "x"}, "One": {"inject_to": "y"}, "One": {"inject_to": "ANN"}}}';
  expect(readProfile(edit(before, { skills: [tick('one', 'bob')] })).profile.skills.at(-1).injectTo).toEqual([
    'ANN',
    'bob',
  ]);
  expect(edited(before, tick('one', 'ann'))).toBe(before);
  expect(parse(edited(before, { name: 'one', listed: false }))).toEqual({ skills: {} });
});

it("overrides a skill's own inject_to with the app's other agents", () => {
  expect(parse(edited('{}', tick('eager', 'ann', false)))).toEqual({ skills: { eager: { inject_to: ['bob'] } } });
});

it('names an aliased skill as its source does, and refuses a stranger that the name would not reach', () => {
  expect(parse(edited('{}', tick('rules-2', 'ann')))).toEqual({ skills: { rules: { inject_to: ['ann'] } } });
  expect(() => edited('{}', tick('rules', 'ann'))).toThrow('means another skill');
});

it('keeps a listed file as it was written', () => {
  const before = '{"skills": {"one": {"files": [{"file": "a.md", "why": 1}]}}}';
  const after = edited(before, { name: 'one', files: ['references/a.md', 'references/b.md'] });
  expect(after).toBe(before.replace('}]', '}, "b.md"]'));
});

it.each([
  [{ tag: 'two words' }, 'cannot be a tag'],
  [{ tag: 'available_skills' }, 'cannot be a tag'],
  [{ priority: 1e21 }, 'cannot be a priority'],
  [{ files: ['../other/SKILL.md'] }, 'not a path inside'],
])('refuses %j', (change, message) => {
  expect(() => edited('{}', { name: 'one', ...change })).toThrow(message);
});

it('keeps what it cannot read in a list, and the other keys of a file that moves', () => {
  const entry = { inject_to: [{ group: 'all' }, 'ann'], files: [{ file: 'a.md', why: 1 }, 'b.md'] };
  const change = { ...tick('one', 'bob'), files: ['references/b.md', 'references/a.md'] };
  expect(parse(edited(JSON.stringify({ skills: { one: entry } }), change)).skills.one).toEqual({
    inject_to: [...entry.inject_to, 'bob'],
    files: entry.files.toReversed(),
  });
});

it('does not write over skills that were given as a list', () => {
  expect(() => edited('{"skills": [{"name": "two"}]}', tick('one', 'ann'))).toThrow('"skills" is a list');
  expect(parse(edited('{"skills": []}', tick('one', 'ann')))).toEqual({ skills: { one: { inject_to: ['ann'] } } });
});
