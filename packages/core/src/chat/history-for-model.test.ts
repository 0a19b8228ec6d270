import fc from 'fast-check';
import { expect, it } from 'vitest';
import { historyForModel } from './history-for-model';

/** A step of a turn, whose tool results may have been cut short by a crash. */
const step = fc
  .tuple(fc.constantFrom('', 'words'), fc.array(fc.nat(3), { maxLength: 3 }), fc.nat(3))
  .map(([text, skills, kept]) => [
    {
      role: 'assistant',
      text,
      toolCalls: skills.map((_, index) => ({ id: `c${index}`, name: 'read_skill', args: {} })),
    },
    ...skills.slice(0, kept).map((id, index) => ({
      role: 'tool',
      callId: `c${index}`,
      name: 'read_skill',
      text: `secret ${id}`,
      isError: false,
      skills: [{ id }],
    })),
  ]);
const piece = fc.oneof(
  step,
  fc.constant([{ role: 'user', text: 'hi' }]),
  fc.constant([{ role: 'error', error: 'INTERNAL', text: 'no' }]),
);

it('pairs every call with one result, and holds no text of a withdrawn skill', () => {
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const sent = historyForModel(pieces.flat(), (id) => id !== 0);
      const expected = sent.flatMap((message) =>
        message.role === 'tool' ? [] : [message.role, ...(message.toolCalls ?? []).map(({ id }) => id)],
      );
      expect(sent.map((message) => message.callId ?? message.role)).toEqual(expected);
      const texts = (messages) => messages.map(({ text }) => text).filter((text) => /^(secret|hi)/.test(text));
      expect(texts(sent)).toEqual(texts(pieces.flat()).filter((text) => text !== 'secret 0'));
      expect(
        sent.filter((message) => message.role === 'error' || (!message.text && !message.toolCalls?.length)),
      ).toEqual([]);
    }),
    { seed: 20270102, numRuns: 300 },
  );
});

it("takes a withdrawn skill's lines out of replies and calls, and leaves the lines that any script has", () => {
  const rule = 'Steep the leaves for four minutes, and not one more.';
  const text = `import json\nimport json5\n  ${rule}`;
  const [, reply] = historyForModel(
    [
      { role: 'user', text: '/tea', skill: { id: 0, name: 'tea', text } },
      { role: 'assistant', text: `"${rule}" import json5!`, toolCalls: [{ id: 'c', args: { content: text } }] },
    ],
    () => false,
  );
  expect([reply.text, reply.toolCalls[0].args]).toEqual([
    '"[removed]" [removed]!',
    { content: 'import json\nimport json5\n  [removed]' },
  ]);
});
