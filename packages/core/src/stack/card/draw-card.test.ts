import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, it } from 'vitest';
import { drawCard } from './draw-card';
import { widthOf } from './measure';
import { wrap, wrapEvenly } from './wrap';

const FONT = { size: 10 };
const AWKWARD = [
  '<script>',
  ']]>',
  '&amp;',
  '"',
  '\0',
  '\x1b',
  '\ud83d',
  '\uffff',
  '\u202e',
  '$&',
  '👩‍👩‍👧',
  '。',
  '汉',
  ' ',
];
const text = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 2 })),
  maxLength: 40,
});
const boundary = fc.constantFrom('local', 'read-external', 'write-external', null);
const step = fc.record({
  title: text,
  status: fc.constantFrom('skill', 'tool', 'model', 'uncovered'),
  skills: fc.array(text, { maxLength: 3 }),
  boundary,
});
const skill = fc.record({
  name: text,
  description: text,
  role: fc.constantFrom('required', 'active'),
  status: fc.constantFrom('ready', 'missing'),
});
const card = fc.record({
  name: text,
  goal: text,
  flow: fc.constantFrom('steps', 'routes'),
  steps: fc.array(step, { maxLength: 4 }),
  skills: fc.array(skill, { maxLength: 10 }),
  boundary,
  checkedAt: fc.constant('2027-01-04T10:00:00Z'),
});

/** Throws unless it is well-formed XML. */
function read(svg) {
  const [tags, texts, parser] = [[], [], new SaxesParser({ xmlns: false })];
  parser.on('opentag', (tag) => tags.push(tag));
  parser.on('text', (each) => texts.push(each));
  parser.write(svg).close();
  return { tags, texts };
}

it('draws well-formed XML of shapes and text alone, whatever the words are', () => {
  fc.assert(
    fc.property(card, fc.constantFrom('en', 'zh'), (given, language) => {
      const svg = drawCard(given, language);
      const { tags } = read(svg);
      expect(svg.isWellFormed()).toBe(true);
      expect(
        tags.filter(({ name }) => !/^(svg|title|g|rect|circle|path|text|linearGradient|stop)$/.test(name)),
      ).toEqual([]);
      const attributes = tags.slice(1).flatMap((tag) => Object.entries(tag.attributes).map((pair) => pair.join('=')));
      expect(attributes.filter((each) => /^on|href|style|NaN|Infinity|url\((?!#)/.test(each))).toEqual([]);
    }),
    { seed: 7, numRuns: 60 },
  );
});

it('shows markup as text, and counts what it has no room for', () => {
  const skills = Array.from({ length: 50 }, (_, n) => ({
    name: `s${n}`,
    description: '',
    role: 'active',
    status: 'ready',
  }));
  const given = {
    name: '<b>R&D</b>\0',
    flow: 'routes',
    steps: [],
    skills,
    boundary: null,
    checkedAt: '2027-01-04T23:59:00Z',
  };
  expect(read(drawCard(given, 'en')).texts).toEqual(
    expect.arrayContaining(['<b>R&D</b>', '50 skills', 'and 2 more', 'Checked 4 January 2027']),
  );
  expect(read(drawCard(given, 'zh')).texts).toContain('检查于 2027年1月4日');
});

it('keeps every line within its width, loses no letter, and starts none with closing punctuation', () => {
  const phrase = fc.constantFrom(
    '整理发票，',
    '生成报告。',
    '（含图表）',
    '“月报”',
    '好！',
    'the cat, ',
    'a (b) ',
    'x'.repeat(30) + '，',
    '汉字',
  );
  fc.assert(
    fc.property(
      fc.array(phrase, { maxLength: 20 }),
      fc.integer({ min: 50, max: 300 }),
      fc.constantFrom(wrap, wrapEvenly),
      (phrases, width, set) => {
        const lines = set(phrases.join(''), FONT, width, 1000);
        expect(lines.join('').replaceAll(' ', '')).toBe(phrases.join('').replaceAll(' ', ''));
        expect(lines.filter((line) => widthOf(line, FONT) > width || /^[，。）”！,) ]|[（“(]$/.test(line))).toEqual([]);
      },
    ),
    { seed: 7, numRuns: 100 },
  );
});

it('breaks between words, never inside an emoji, and marks a cut', () => {
  expect(wrap('Extract tables\nfrom PDF files', FONT, 70, 5)).toEqual(['Extract tables', 'from PDF files']);
  expect(wrap('整理会议记录', FONT, 35, 5)).toEqual(['整理', '会议', '记录']);
  expect(wrap('👩‍👩‍👧🇨🇳👍🏽', FONT, 13, 5)).toEqual(['👩‍👩‍👧', '🇨🇳', '👍🏽']);
  expect(wrap('Extract tables, then draw', FONT, 75, 1)).toEqual(['Extract tables…']);
  expect(wrap('building sales battle cards or decks', FONT, 120, 1)).toEqual(['building sales battle…']);
  expect(wrapEvenly('one two three four five six', FONT, 105, 2)).toEqual(['one two three', 'four five six']);
});
