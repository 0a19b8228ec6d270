import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editsOf, rebase, type Draft, type DraftFile } from './draft';

const file = (path: string, sha256: string) => ({ path, sha256, size: 1, executable: false });
const open = (...files: ReturnType<typeof file>[]) => rebase({ revision: 0, stored: [], files: [] }, 1, files);
const change = (draft: Draft, path: string, patch: Partial<DraftFile>): Draft => ({
  ...draft,
  files: draft.files.map((each) => (each.path === path ? { ...each, ...patch } : each)),
});

test('any renaming, swaps included, moves each file to its place and none onto another', () => {
  const paths = ['a', 'b', 'c', 'd', 'e'];
  fc.assert(
    fc.property(fc.shuffledSubarray(paths), (targets) => {
      const draft = open(...paths.slice(0, 4).map((path) => file(path, path)));
      const files = draft.files.flatMap((each, index) => (targets[index] ? { ...each, path: targets[index] } : []));
      const tree = new Map(draft.stored.map(({ path, sha256 }) => [path, sha256]));
      for (const { path, from, remove } of editsOf({ ...draft, files })) {
        expect(tree.has(path)).toBe(Boolean(remove));
        if (from) tree.set(path, tree.get(from));
        expect(tree.delete(from ?? path)).toBe(true);
      }
      expect(tree).toEqual(new Map(files.map(({ path, sha256 }) => [path, sha256])));
    }),
    { seed: 1 },
  );
});

test("case 34: on a later revision the draft keeps what was typed, and undoes none of the other editor's files", () => {
  let draft = open(file('typed', '1'), file('theirs', '2'), file('dropped', '3'), file('moved', '4'));
  draft = change(change(draft, 'typed', { text: 'mine' }), 'moved', { path: 'here' });
  const later = rebase(draft, 2, [file('theirs', '5'), file('moved', '6'), file('added', '7')]);

  expect(later.files.map(({ path, text, sha256 }) => [path, text ?? sha256])).toEqual([
    ['typed', 'mine'],
    ['theirs', '5'],
    ['here', '6'],
    ['added', '7'],
  ]);
  expect(editsOf(later)).toEqual([
    { from: 'moved', path: 'here' },
    { path: 'typed', content: 'mine', executable: false },
  ]);
});
