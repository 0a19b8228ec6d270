import type { Diagnostic } from '@skillhub/contract';
import { TimeSlicer } from '../../time-slicer';
import { isLitter, isSafePath, nameOf, parentOf, ROOT, tidyPath } from '../../tree/paths';
import type { SourceTree, TreeEntry } from '../../tree/source-tree';
import { isEnvFile, isWorkingLitter } from '../folder-scanner';
import { nameDecoder } from './decode-names';
import type { Listing, RawEntry, RawName } from './listing';
import type { Spool } from './spool';
import { UploadNotes } from './upload-notes';

export interface Upload {
  tree: SourceTree;
  /** What was guessed or left out in reading it. */
  diagnostics: Diagnostic[];
}

/** An upload's entries as the tree that its maker saw. `name` is for a skill at the root with no folder around it. */
export async function arrangeUpload(
  { entries, exact }: Listing,
  spool: Spool,
  options: { name: string; encoding?: string },
): Promise<Upload> {
  const notes = new UploadNotes();
  const { decode, guessed } = nameDecoder(
    entries.map(({ name }) => name),
    options.encoding,
  );
  // macOS decomposes accents, and git there composes them again.
  const textOf = (name: RawName) => (exact ? decode(name) : decode(name).normalize());
  const files = new Map<string, TreeEntry>();

  async function toEntry(raw: RawEntry, path: string): Promise<TreeEntry | undefined> {
    if (raw.kind === 'special') return undefined;
    if (raw.kind === 'link')
      return { path, kind: 'link', executable: false, id: (await spool.add([Buffer.from(textOf(raw.target))])).id };
    if (!exact && isEnvFile(nameOf(path))) return { path, kind: 'secret', executable: false, id: '' };
    if (raw.kind === 'hardlink') {
      const original = files.get(tidyPath(textOf(raw.target)));
      return original && { ...original, path };
    }
    if (raw.mode === undefined && raw.isScript) notes.add('noMode', path);
    return { path, kind: 'file', executable: ((raw.mode ?? 0) & 0o100) !== 0, id: raw.id };
  }

  const slicer = new TimeSlicer();
  for (const raw of entries) {
    if (slicer.due) await slicer.pause();
    const path = tidyPath(textOf(raw.name));
    if (isLitter(path)) continue;
    if (guessed && typeof raw.name !== 'string' && /\P{ASCII}/u.test(path)) notes.guess(guessed, path);
    const litter = exact ? undefined : path.split('/').find(isWorkingLitter);
    if (litter) notes.add('litter', litter);
    else if (!isSafePath(path)) notes.add('unsafe', path);
    else {
      const [entry, earlier] = [await toEntry(raw, path), files.get(path)];
      if (entry && earlier && earlier.id !== entry.id) notes.add('duplicate', path);
      if (entry) files.set(path, entry);
      else notes.add('special', path);
    }
  }
  await spool.flush();

  const folders = new Set<string>();
  for (const path of files.keys()) {
    if (slicer.due) await slicer.pause();
    for (let above = parentOf(path); above !== ROOT && !folders.has(above); above = parentOf(above)) {
      folders.add(above);
      if (files.has(above)) notes.add('clash', above);
    }
  }
  const kept = [...files.values()].filter(({ path }) => !folders.has(path));
  const top = kept[0]?.path.split('/', 1).join() ?? '';
  const wrapped = kept.length > 0 && kept.every(({ path }) => path.startsWith(`${top}/`));
  const tree: SourceTree = {
    name: wrapped ? top : options.name,
    entries: wrapped ? kept.map((entry) => ({ ...entry, path: entry.path.slice(top.length + 1) })) : kept,
    measure: (ids) => spool.measure(ids),
    read: (ids) => spool.read(ids),
  };
  return { tree, diagnostics: notes.diagnostics() };
}
