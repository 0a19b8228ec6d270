import { expect, it } from 'vitest';
import { narrowest } from './narrowest';

const routes = [[0, 1], [0], [1], [0, 2], [0]].map(([primary, ...supporting]) => ({ primary, supporting }));

it.each([
  ["a step's route wins over the goal's", [0, 2], [2]],
  ["the goal's route stands when it fits alone", [0], [0]],
  ['two steps are still asked about', [0, 1, 2], [1, 2]],
  ['a route whose helper leads no route is still asked about', [3, 1], [3, 1]],
  ['two routes to one skill are still asked about', [1, 4], [1, 4]],
])('%s', (_, fitting, kept) => {
  expect(narrowest({ routes }, fitting)).toEqual(kept);
});
