import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { pinnedLookup } from './pinned-lookup';

const [PUBLIC, PRIVATE] = ['93.184.215.14', '10.0.0.1'].map((address) => ({ address, family: 4 }));
const answering = (...answers) => promisify(pinnedLookup(async () => answers.shift()));

it('keeps a name at the public addresses that it first had', async () => {
  const lookUp = answering([PRIVATE, PUBLIC], [PRIVATE]);
  expect([await lookUp('a.example', {}), await lookUp('a.example', {})]).toEqual([[PUBLIC], [PUBLIC]]);
});

it('lets an allowed name of an intranet be private', async () => {
  expect(await answering([PRIVATE])('wiki.corp.example', {})).toEqual([PRIVATE]);
});
