import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeTrees } from './merge-trees';
import { resolveConflicts } from './resolve-conflicts';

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

const text = fc.array(fc.constantFrom('a', 'b', 'c', ''), { maxLength: 6 }).map((lines) => lines.join('\n'));
const anyTree = fc
  .record({ 'SKILL.md': text, x: text, 'x/y': text, z: text }, { requiredKeys: ['SKILL.md'], noNullPrototype: true })
  .filter((files) => !('x' in files && 'x/y' in files))
  .map(tree);

it('finds the same conflicts and the same result whichever side is ours', () => {
  const sorted = (list) => list.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  fc.assert(
    fc.property(anyTree, anyTree, anyTree, (base, ours, theirs) => {
      const [one, other] = [mergeTrees(base, ours, theirs), mergeTrees(base, theirs, ours)];
      expect(sorted(one.files)).toEqual(sorted(other.files));
      expect(sorted(one.conflicts).map(({ path }) => path)).toEqual(sorted(other.conflicts).map(({ path }) => path));
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

it("resolves to a tree that can be written, with the chosen side's bytes for each conflict", () => {
  let conflicts = 0;
  fc.assert(
    fc.property(anyTree, anyTree, anyTree, fc.constantFrom('ours', 'theirs'), (base, ours, theirs, take) => {
      const [merged, sides] = [mergeTrees(base, ours, theirs), { base, ours, theirs }];
      const resolved = resolveConflicts(
        { ...merged, sides },
        merged.conflicts.map(({ path }) => ({ path, take })),
      );
      const at = (files, path) => files.find((file) => file.path === path);
      for (const { path } of merged.conflicts) expect(at(resolved, path)).toEqual(at(sides[take], path));
      expect(Boolean(at(resolved, 'x') && at(resolved, 'x/y'))).toBe(false);
      conflicts += merged.conflicts.length;
    }),
    { ...SEEDED, numRuns: 500 },
  );
  expect(conflicts).toBeGreaterThan(100);
});

it('names its limit as the cause when a file is too long to merge', () => {
  const long = 'line\n'.repeat(5001);
  expect(mergeTrees(tree({ f: long }), tree({ f: `a\n${long}` }), tree({ f: `${long}b` })).conflicts).toMatchObject([
    { cause: 'too-long' },
  ]);
});
