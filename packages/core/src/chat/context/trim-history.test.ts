import fc from 'fast-check';
import { expect, it } from 'vitest';
import { userContent } from '../user-content';
import { tokensOf } from './estimate-tokens';
import { trimHistory } from './trim-history';

const skill = (id, size = 60) => ({ id, name: `skill-${id}`, text: `<<body ${id}>> ${'rule '.repeat(size)}` });
const user = (text, more = {}) => ({ role: 'user', text, ...more });
const reply = (text) => ({ role: 'assistant', text, toolCalls: [] });
const step = (...calls) => [
  { role: 'assistant', text: '', toolCalls: calls.map(({ name, args }, n) => ({ id: `c${n}`, name, args })) },
  ...calls.map(({ name, text, skills = [] }, n) => ({ role: 'tool', callId: `c${n}`, name, text, skills })),
];
const reads = ({ id, name, text }) => ({ name: 'read_skill', args: { name }, text, skills: [{ id, name }] });
const runs = (text, command = 'x') => ({ name: 'bash', args: { command }, text });
const textOf = (messages) => messages.map((each) => (each.role === 'user' ? userContent(each) : each.text)).join('\n');

const bulk = (max) =>
  fc.tuple(fc.constantFrom('word ', '汉字', '😀', 'f(x);\n'), fc.nat(max)).map(([unit, count]) => unit.repeat(count));
const anySkill = fc.tuple(fc.nat(4), fc.nat(900)).map(([id, size]) => skill(id, size));
const call = fc.oneof(
  anySkill.map(reads),
  fc.tuple(bulk(1500), bulk(300)).map(([text, command]) => runs(text, command)),
);
const turn = fc.record({
  text: bulk(60),
  attaches: fc.boolean(),
  invoked: fc.option(anySkill, { nil: undefined, freq: 2 }),
  steps: fc.array(fc.array(call, { minLength: 1, maxLength: 3 }), { maxLength: 5 }),
  answer: bulk(200),
});
const histories = fc
  .array(turn, { minLength: 1, maxLength: 8 })
  .map((turns) =>
    turns
      .flatMap(({ text, attaches, invoked, steps, answer }, n) => [
        user(`question ${n}. ${text}`, { skill: invoked, files: attaches ? [{ path: `f${n}.csv`, size: 1 }] : [] }),
        ...steps.flatMap((calls) => step(...calls)),
        reply(`answer ${answer}`),
      ])
      .slice(0, -1),
  );

it('fits, keeps pairs whole, and loses neither the newest message, a file nor a skill', () => {
  const seen = new Set();
  fc.assert(
    fc.property(histories, fc.integer({ min: 1, max: 12_000 }), (history, room) => {
      const before = structuredClone(history);
      const sent = trimHistory(history, room);
      expect(history).toEqual(before);
      seen.add(sent === history ? 'whole' : sent ? 'trimmed' : 'refused');
      if (!sent) return void expect(room).toBeLessThan(3800);

      expect(tokensOf(sent)).toBeLessThanOrEqual(room);
      expect([sent[0].role, sent.at(-1).role]).toEqual(['user', history.at(-1).role]);
      expect(sent.map(({ callId, role }) => callId ?? role)).toEqual(
        sent.flatMap(({ role, toolCalls = [] }) => (role === 'tool' ? [] : [role, ...toolCalls.map(({ id }) => id)])),
      );
      const text = textOf(sent);
      expect(text.isWellFormed()).toBe(true);
      expect(text).toContain(history.findLast(({ role }) => role === 'user').text);
      for (const { path } of history.flatMap(({ files = [] }) => files)) expect(text).toContain(path);
      const recap = /<earlier_conversation>[^]*<\/earlier_conversation>/.exec(text)?.[0] ?? '';
      const named = /read it again.*/.exec(recap)?.[0] ?? '';
      for (const { id, name } of history.flatMap((message) => message.skill ?? message.skills ?? [])) {
        expect(text.includes(`<<body ${id}>>`) || named.includes(name), name).toBe(true);
        expect(recap.split(`<<body ${id}>>`).length).toBeLessThanOrEqual(2);
      }
      if (named) seen.add('named');
      if (recap.includes('<<body')) seen.add('restored');
    }),
    { seed: 20270104, numRuns: 300 },
  );
  expect(seen).toEqual(new Set(['whole', 'trimmed', 'refused', 'named', 'restored']));
});

it('keeps the start of the request the same for many turns', () => {
  const history = [user('first'), ...step(reads(skill(1))), reply('ok')];
  let [previous, changes] = [[], 0];
  for (let n = 0; n < 300; n++) {
    history.push(user(`question ${n}`));
    const sent = trimHistory([...history], 10_000);
    if (JSON.stringify(sent.slice(0, previous.length)) !== JSON.stringify(previous)) changes++;
    previous = sent;
    history.push(...step(runs('line '.repeat(200))), reply('done'));
  }
  expect(changes).toSatisfy((count) => count > 5 && count < 25);
  expect(textOf(previous)).toContain('<<body 1>>');
});

it("gives up old tools' output before what was said", () => {
  const turns = [0, 1, 2, 3].flatMap((n) => [user(`question ${n}`), ...step(runs(`out${n} ${'x '.repeat(900)}`))]);
  const text = textOf(trimHistory(turns, 3000));
  expect([text.match(/question \d/g).length, text.match(/out\d/g)]).toEqual([4, ['out2', 'out3']]);
});

it('cuts the middle of a huge result, and keeps the skill in use', () => {
  const sent = trimHistory([user('go'), ...step(reads(skill(1))), ...step(runs(`A${'x '.repeat(9000)}Z`))], 1000);
  expect(sent.at(-1).text).toMatch(/^A[^]+left out for space[^]+Z$/);
  expect([textOf(sent).includes(skill(1).text), tokensOf(sent) > 900]).toEqual([true, true]);
});

it('does not restore a skill that the system prompt holds', () => {
  const history = [user('go'), ...step(reads(skill(1))), reply('x '.repeat(2000)), user('more')];
  expect([[], [1]].map((ids) => textOf(trimHistory(history, 1000, new Set(ids))).includes('<<body'))).toEqual([
    true,
    false,
  ]);
});

it('counts the old attachments that it has no room to list', () => {
  const files = Array.from({ length: 100 }, (_, n) => ({ path: `scan of invoice 2026-${n}.pdf`, size: 123_456 }));
  const text = textOf(trimHistory([user('sort', { files }), reply('ok'), user('more')], 1000) ?? []);
  const [listed, counted] = [text.match(/\.pdf/g)?.length, Number(/(\d+) older attachments/.exec(text)?.[1])];
  expect([text.includes('2026-99.pdf'), listed + counted]).toEqual([true, 100]);
});
