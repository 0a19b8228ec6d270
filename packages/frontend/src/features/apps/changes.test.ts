import { expect, it } from 'vitest';
import { withEntry, withMove } from './changes';

const rows = [
  { name: 'base', ranked: false, priority: null },
  ...Object.entries({ a: 1, b: 1, c: 2, d: null }).map(([name, priority]) => ({ name, priority, ranked: true })),
];

it.each([
  ['b', -1, 'bacd', undefined],
  ['c', -1, 'acbd', { name: 'c', priority: 1 }],
  ['b', 1, 'acbd', { name: 'b', priority: 2 }],
  ['d', -1, 'abdc', { name: 'd', priority: 2 }],
  ['c', 1, 'abdc', { name: 'd', priority: 2 }],
])('moving %s by %i gives %s, and changes at most one priority', (name, step, order, change) => {
  const moved = withMove({}, rows, name, step);
  expect([moved.order.join(''), moved.skills]).toEqual([order, change && [{ ...change, agents: [] }]]);
});

it('moves nothing past either end', () => {
  expect([withMove({}, rows, 'a', -1), withMove({}, rows, 'd', 1)]).toEqual([{}, {}]);
});

it('keeps the last tick for each agent, and forgets them when the skill is removed', () => {
  const tick = (name, ticked) => ({ name: 'a', agents: [{ name, ticked }] });
  const ticked = [tick('x', true), tick('y', true), tick('x', false)].reduce(withEntry, {});
  expect(ticked.skills).toMatchObject([{ agents: [{ ticked: false }, { ticked: true }] }]);
  expect(withEntry(ticked, { name: 'a', listed: false }).skills).toEqual([{ name: 'a', listed: false, agents: [] }]);
});
