import type { FileEdit, SkillFile } from '@skillhub/contract';

export interface DraftFile {
  /** Stays the same through renames and saves. */
  id: number;
  path: string;
  executable: boolean;
  /** Its content is the first of these three that it has. */
  text?: string;
  base64?: string;
  sha256?: string;
  /** Of the stored bytes. */
  size?: number;
}

/** A skill's files as a revision has them, and as the editor has them. */
export interface Draft {
  revision: number;
  stored: DraftFile[];
  files: DraftFile[];
}

export const nextId = ({ stored, files }: Draft) => Math.max(0, ...[...stored, ...files].map(({ id }) => id)) + 1;

const byId = (files: DraftFile[]) => new Map(files.map((file) => [file.id, file]));

function newContent({ text, base64 }: DraftFile, old: DraftFile | undefined): Partial<FileEdit> | undefined {
  if (text !== undefined) return text === old?.text ? undefined : { content: text };
  return base64 === undefined || base64 === old?.base64 ? undefined : { base64 };
}

/** What turns the stored files into the editor's. The server applies edits in their order. */
export function editsOf({ stored, files }: Draft): FileEdit[] {
  const [before, after] = [byId(stored), byId(files)];
  const removals = stored.filter(({ id }) => !after.has(id)).map(({ path }) => ({ path, remove: true }));
  const moves = files.flatMap(({ id, path }) => {
    const from = before.get(id)?.path ?? path;
    return from === path ? [] : [{ from, path, aside: `moving-${id}-${from}` }];
  });
  // A file may move to where another has yet to leave, so then all step aside first.
  const sources = new Set(moves.map(({ from }) => from));
  const steps = moves.some(({ path }) => sources.has(path))
    ? [
        ...moves.map(({ from, aside }) => ({ from, path: aside })),
        ...moves.map(({ aside, path }) => ({ from: aside, path })),
      ]
    : moves.map(({ from, path }) => ({ from, path }));
  const writes = files.flatMap((file) => {
    const old = before.get(file.id);
    const content = newContent(file, old);
    return content || file.executable !== old?.executable
      ? [{ path: file.path, executable: file.executable, ...content }]
      : [];
  });
  return [...removals, ...steps, ...writes];
}

/** The draft on another revision. What the user changed stays theirs, and all else follows that revision. */
export function rebase(draft: Draft, revision: number, latest: SkillFile[]): Draft {
  const oldAt = new Map(draft.stored.map((file) => [file.path, file]));
  let fresh = nextId(draft);
  const stored = latest.map(({ path, executable, sha256, size }): DraftFile => {
    const old = oldAt.get(path);
    return old?.sha256 === sha256 ? { ...old, executable } : { id: old?.id ?? fresh++, path, executable, sha256, size };
  });
  const [before, now] = [byId(draft.stored), byId(stored)];

  const mine = draft.files.flatMap((file) => {
    const [old, theirs] = [before.get(file.id), now.get(file.id)];
    const executable = theirs && file.executable === old?.executable ? theirs.executable : file.executable;
    if (newContent(file, old)) return [{ ...file, executable }];
    return theirs ? [{ ...theirs, path: file.path, executable }] : [];
  });
  const taken = new Set(mine.map(({ path }) => path));
  const added = stored.filter(({ id, path }) => !before.has(id) && !taken.has(path));
  return { revision, stored, files: [...mine, ...added] };
}
