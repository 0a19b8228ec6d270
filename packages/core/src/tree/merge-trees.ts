import { diff3Merge } from 'node-diff3';
import type { FileConflict } from '@skillhub/contract';
import { decodeText } from '../skill/decode-text';
import { pathsUsedAsFolders } from './paths';
import type { FileContent } from './prepare-revision';

type Tree = readonly FileContent[];

export type MergeConflict = Pick<FileConflict, 'path' | 'cause' | 'marked'>;

export interface TreeMerge {
  /** All that is not in conflict. */
  files: FileContent[];
  conflicts: MergeConflict[];
}

/** Three-way merge of whole trees: `ours` and `theirs` both grew from `base`. */
export function mergeTrees(base: Tree, ours: Tree, theirs: Tree): TreeMerge {
  const byPath = (tree: Tree) => new Map(tree.map((file) => [file.path, file]));
  const [inBase, inOurs, inTheirs] = [byPath(base), byPath(ours), byPath(theirs)];
  const files: FileContent[] = [];
  const conflicts: MergeConflict[] = [];
  for (const path of new Set([...inOurs.keys(), ...inTheirs.keys()])) {
    const merged = mergeFile(inBase.get(path), inOurs.get(path), inTheirs.get(path));
    if (merged && 'cause' in merged) conflicts.push({ path, ...merged });
    else if (merged) files.push(merged);
  }

  // One side has a file where the other has a folder.
  const blockers = pathsUsedAsFolders([...files, ...conflicts].map(({ path }) => path));
  const blocked = ({ path }: FileContent) => blockers.some((blocker) => `${path}/`.startsWith(`${blocker}/`));
  conflicts.push(...files.filter(blocked).map(({ path }) => ({ path, ...WHOLE_FILE })));
  return { files: files.filter((file) => !blocked(file)), conflicts };
}

type Side = FileContent | undefined;
type Clash = Omit<MergeConflict, 'path'>;

const WHOLE_FILE: Clash = { cause: 'whole-file', marked: null };

const same = (a: Side, b: Side) => (a && b ? a.executable === b.executable && a.bytes.equals(b.bytes) : a === b);

function mergeFile(base: Side, ours: Side, theirs: Side): Side | Clash {
  if (same(base, ours) || same(ours, theirs)) return theirs;
  if (same(base, theirs)) return ours;
  if (!base || !ours || !theirs) return WHOLE_FILE;
  const bytes = mergeBytes(base.bytes, ours.bytes, theirs.bytes);
  return 'cause' in bytes ? bytes : { path: ours.path, executable: mergedMode(base, ours, theirs), bytes };
}

export const mergedMode = (base: Side, ours: Side, theirs: Side): boolean =>
  (ours && ours.executable !== base?.executable ? ours : (theirs ?? ours))?.executable ?? false;

/** diff3 slows down sharply on long files, and runs while the library is locked. */
const MAX_MERGED_LINES = 5000;

export const CONFLICT_MARK = /^(?:<{7} edited here|>{7} from the source)\r?$/m;

function mergeBytes(base: Buffer, ours: Buffer, theirs: Buffer): Buffer | Clash {
  if (base.equals(ours) || ours.equals(theirs)) return theirs;
  if (base.equals(theirs)) return ours;
  const texts = [ours, base, theirs].map(decodeText);
  // A browser's editor turns CRLF into LF, which is no change to a line.
  const [ourLines, baseLines, theirLines] = texts.map((text) => text?.split(/\r?\n/));
  if (!ourLines || !baseLines || !theirLines) return WHOLE_FILE;
  if (Math.max(ourLines.length, baseLines.length, theirLines.length) > MAX_MERGED_LINES)
    return { cause: 'too-long', marked: null };

  const regions = diff3Merge(ourLines, baseLines, theirLines);
  const lines = regions.flatMap(({ ok = [], conflict }) =>
    conflict ? ['<<<<<<< edited here', ...conflict.a, '=======', ...conflict.b, '>>>>>>> from the source'] : ok,
  );
  const text = lines.join(texts[2]?.includes('\r\n') ? '\r\n' : '\n');
  return regions.some((region) => region.conflict) ? { cause: 'lines', marked: text } : Buffer.from(text);
}
