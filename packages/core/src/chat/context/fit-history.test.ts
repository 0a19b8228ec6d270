import fc from 'fast-check';
import { expect, it } from 'vitest';
import { userContent } from '../user-content';
import { tokensOf } from './estimate-tokens';
import { fitHistory } from './fit-history';
import { trimHistory } from './trim-history';

const offer = (id) => ({ id, name: `skill-${id}`, description: `About ${id}. ${'It helps. '.repeat(14)}` });
const user = (text, ids) => ({ role: 'user', text, offers: ids.map(offer) });
const reply = (words) => ({ role: 'assistant', text: 'word '.repeat(words), toolCalls: [] });
const range = (from, count) => Array.from({ length: count }, (_, n) => from + n);
const textsOf = ({ messages }) => messages.map((each) => (each.role === 'user' ? userContent(each) : each.text));

const turn = fc.tuple(fc.uniqueArray(fc.nat(60), { maxLength: 30, size: 'max' }), fc.nat(800));
const histories = fc
  .array(turn, { minLength: 1, maxLength: 12 })
  .map((turns) => turns.flatMap(([ids, words], n) => [user(`question ${n}`, ids), reply(words)]).slice(0, -1));

it('fits whenever the conversation alone would, and names only skills that it has described', () => {
  fc.assert(
    fc.property(histories, fc.integer({ min: 1, max: 9000 }), (history, room) => {
      const fitted = fitHistory(history, room);
      expect(!!fitted).toBe(!!trimHistory(history, room));
      if (!fitted) return;
      expect(tokensOf(fitted.messages)).toBeLessThanOrEqual(room);
      const described = new Set();
      for (const [, name, description] of textsOf(fitted)
        .join()
        .matchAll(/<name>(.+?)<\/name>(<description>)?/g))
        if (description) described.add(name);
        else expect(described).toContain(name);
      const best = history.at(-1).offers[0];
      if (best && room > 1500) expect(described).toContain(best.name);
    }),
    { seed: 20270104, numRuns: 200, endOnFailure: true },
  );
});

it('drops old offers before anything that was said', () => {
  const history = range(0, 9).flatMap((n) => [user(`question ${n}`, range(n * 20, 20)), reply(50)]);
  const fitted = fitHistory(history.slice(0, -1), 3000);
  const text = textsOf(fitted).join();
  expect([fitted.trimmed, text.match(/question/g).length]).toEqual([false, 9]);
  expect([text.includes('About 0.'), text.includes('About 160.')]).toEqual([false, true]);
});

it('keeps the start of the request the same for most turns of a trimmed conversation', () => {
  const history = [];
  let [previous, changes] = [[], 0];
  for (let n = 0; n < 150; n++) {
    history.push(user(`question ${n}`, range(n * 10, 10)));
    const sent = textsOf(fitHistory([...history], 32_000));
    if (previous.some((text, index) => sent[index] !== text)) changes++;
    previous = sent;
    history.push(reply(400));
  }
  expect(changes).toSatisfy((count) => count > 5 && count < 30);
});
