import { expect, it } from 'vitest';
import { fieldsOf } from './fields-of';
import { termsOf } from './terms';
import { termWeigher } from './weigh-terms';

async function weigh(body) {
  let pauses = 0;
  const slicer = { due: true, pause: async () => void pauses++ };
  const marks = await termWeigher(slicer)(fieldsOf({ name: 'long', summary: '', tags: [] }, body));
  return { marks, pauses };
}

it.each([
  ['words', 'otter '.repeat(170_000)],
  ['Chinese without spaces', '数据库迁移'.repeat(68_000)],
  ['accents on one letter', `a${'\u0301\u0316'.repeat(100_000)}`],
])('gives way to requests while it reads a body of %s', async (_, body) => {
  expect((await weigh(body)).pauses).toBeGreaterThan(body.length / 5000);
});

it('cuts no word of a long body in two', async () => {
  const body = Array.from({ length: 20_000 }, (_, at) => `word${at}`).join(' ');
  const { marks } = await weigh(body);
  expect(new Set(marks.keys())).toEqual(new Set([...termsOf(body), 'long', '=long']));
});
