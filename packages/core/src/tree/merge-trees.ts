import { diff3Merge } from 'node-diff3';
import { decodeText } from '../skill/decode-text';
import type { FileContent } from './prepare-revision';

type Tree = readonly FileContent[];

export interface TreeMerge {
  files: FileContent[];
  /** Paths that both sides changed in ways that cannot be joined. With any, `files` must not be used. */
  conflicts: string[];
}

/** Three-way merge of whole trees: `ours` and `theirs` both grew from `base`. */
export function mergeTrees(base: Tree, ours: Tree, theirs: Tree): TreeMerge {
  const byPath = (tree: Tree) => new Map(tree.map((file) => [file.path, file]));
  const [inBase, inOurs, inTheirs] = [byPath(base), byPath(ours), byPath(theirs)];
  const merge: TreeMerge = { files: [], conflicts: [] };
  for (const path of new Set([...inOurs.keys(), ...inTheirs.keys()])) {
    const file = mergeFile(inBase.get(path), inOurs.get(path), inTheirs.get(path));
    if (file === 'conflict') merge.conflicts.push(path);
    else if (file) merge.files.push(file);
  }
  return merge;
}

type Side = FileContent | undefined;

const same = (a: Side, b: Side) => (a && b ? a.executable === b.executable && a.bytes.equals(b.bytes) : a === b);

function mergeFile(base: Side, ours: Side, theirs: Side): Side | 'conflict' {
  if (same(base, ours) || same(ours, theirs)) return theirs;
  if (same(base, theirs)) return ours;
  if (!base || !ours || !theirs) return 'conflict';
  const bytes = mergeBytes(base.bytes, ours.bytes, theirs.bytes);
  const executable = ours.executable === base.executable ? theirs.executable : ours.executable;
  return bytes ? { path: ours.path, executable, bytes } : 'conflict';
}

/** diff3 slows down sharply on long files, and runs while the library is locked. */
const MAX_MERGED_LINES = 5000;

function mergeBytes(base: Buffer, ours: Buffer, theirs: Buffer): Buffer | undefined {
  if (base.equals(ours) || ours.equals(theirs)) return theirs;
  if (base.equals(theirs)) return ours;
  const texts = [ours, base, theirs].map(decodeText);
  // A browser's editor turns CRLF into LF, which is no change to a line.
  const [ourLines, baseLines, theirLines] = texts.map((text) => text?.split(/\r?\n/));
  if (!ourLines || !baseLines || !theirLines) return undefined;
  if (Math.max(ourLines.length, baseLines.length, theirLines.length) > MAX_MERGED_LINES) return undefined;
  const regions = diff3Merge(ourLines, baseLines, theirLines);
  if (regions.some((region) => region.conflict)) return undefined;
  return Buffer.from(regions.flatMap((region) => region.ok ?? []).join(texts[2]?.includes('\r\n') ? '\r\n' : '\n'));
}
