import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeTrees } from './merge-trees';

const SEEDED = { seed: 20270102, numRuns: 200 };
const tree = (files) =>
  Object.entries(files).map(([path, text]) => ({ path, executable: false, bytes: Buffer.from(text) }));
const merge = (...sides) => {
  const { files, conflicts } = mergeTrees(...sides.map(tree));
  return conflicts.length
    ? conflicts.map(({ path }) => path)
    : Object.fromEntries(files.map((file) => [file.path, file.bytes.toString()]));
};

it('takes the other side whole when one side changed nothing, or both did the same', () => {
  const files = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.string(), { noNullPrototype: true });
  fc.assert(
    fc.property(files, files, (base, next) => {
      expect([merge(base, base, next), merge(base, next, base), merge(base, next, next)]).toEqual([next, next, next]);
    }),
    SEEDED,
  );
});

it('keeps both changes or reports a conflict, and never drops one', () => {
  const text = (changes) => Array.from({ length: 12 }, (_, line) => changes[line] ?? `line ${line}`).join('\n');
  fc.assert(
    fc.property(fc.nat(11), fc.nat(11), (ours, theirs) => {
      const merged = merge({ f: text({}) }, { f: text({ [ours]: 'ours' }) }, { f: text({ [theirs]: 'theirs' }) });
      expect(merged).toEqual(
        Math.abs(ours - theirs) <= 1 ? ['f'] : { f: text({ [ours]: 'ours', [theirs]: 'theirs' }) },
      );
    }),
    SEEDED,
  );
});

it('does not take line ends that a browser changed for edits', () => {
  expect(merge({ f: 'a\r\nb\r\nc\r\n' }, { f: 'A\nb\nc\n' }, { f: 'a\r\nb\r\nC\r\n' })).toEqual({
    f: 'A\r\nb\r\nC\r\n',
  });
});

it('calls it a conflict when one side edits what the other removes, or both change a binary', () => {
  expect(merge({ f: 'a' }, { f: 'b' }, {})).toEqual(['f']);
  expect(merge({ f: '\0\na\nb\nc' }, { f: '\0\nA\nb\nc' }, { f: '\0\na\nb\nC' })).toEqual(['f']);
});
