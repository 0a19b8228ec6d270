import { LIMITS, type Diagnostic } from '@skillhub/contract';
import { TimeSlicer } from '../time-slicer';
import type { SkillFolder } from './find-skill-folders';
import { entryAmong, isWithin, nameOf, ROOT } from './paths';
import { prepareRevision, type FileContent, type Prepared } from './prepare-revision';
import type { SourceTree, TreeEntry } from './source-tree';
import { overLimits } from './tree-diagnostics';

export interface ReadSkill extends Prepared {
  folder: SkillFolder;
  /** Every file of the folder, read or not. Sizes are 0 where there were too many files to measure. */
  listing: { path: string; size: number }[];
}

const AHEAD_SKILLS = 64;
const AHEAD_BYTES = 4 * 2 ** 20;

/**
 * Reads and prepares the folders in order. A few are under way at a time, which keeps the vetting thread busy and bounds memory.
 * Of a folder past the limits only the entry file is read, to name it.
 */
export async function* readSkills(tree: SourceTree, folders: readonly SkillFolder[]): AsyncGenerator<ReadSkill, void> {
  const measured = folders.flatMap((folder) =>
    folder.files.length > LIMITS.skillFiles ? entryOnly(folder) : folder.files,
  );
  const sizes = await tree.measure(measured.map((file) => file.id));
  const sizeOf = (file: TreeEntry) => sizes.get(file.id) ?? 0;

  const plans = folders.map((folder) => {
    const listing = folder.files.map((file) => ({ path: file.path, size: sizeOf(file) }));
    const refusals = [...overLimits(listing), ...folder.diagnostics.filter(({ severity }) => severity === 'error')];
    const files = refusals.length
      ? entryOnly(folder).filter((file) => sizeOf(file) <= LIMITS.entryBytes)
      : folder.files;
    return { folder, listing, refusals, files };
  });

  const stream = tree.read(plans.flatMap((plan) => plan.files.map((file) => file.id)));
  const slicer = new TimeSlicer();
  const ahead: { size: number; skill: Promise<ReadSkill> }[] = [];
  const isFull = () => ahead.length >= AHEAD_SKILLS || ahead.reduce((sum, { size }) => sum + size, 0) > AHEAD_BYTES;
  try {
    for (const { folder, listing, refusals, files } of plans) {
      if (slicer.due) await slicer.pause();
      const contents: FileContent[] = [];
      for (const { path, executable } of files) {
        const next = await stream.next();
        if (next.done) throw new Error(`The source ended before ${path}`);
        contents.push({ path, executable, bytes: next.value });
      }
      const skill = prepareRevision(folder.path === ROOT ? tree.name : nameOf(folder.path), contents).then(
        (prepared) => {
          if (refusals.length) prepared.revision.diagnostics = refusals;
          return { ...prepared, folder, listing };
        },
      );
      // A failure is thrown when its turn comes, or not at all if the reader has left.
      skill.catch(() => {});
      ahead.push({ skill, size: files.reduce((sum, file) => sum + sizeOf(file), 0) });
      while (isFull()) yield* ahead.splice(0, 1).map((oldest) => oldest.skill);
    }
    yield* ahead.map((rest) => rest.skill);
  } finally {
    await stream.return();
  }
}

export const entryOnly = ({ files }: SkillFolder): TreeEntry[] => [entryAmong(files) ?? []].flat();

/** The folder without the named files and folders. Its entry file always stays. */
export function withoutExcluded<Folder extends { files: { path: string }[]; diagnostics: Diagnostic[] }>(
  folder: Folder,
  exclude: readonly string[],
): Folder {
  if (exclude.length === 0) return folder;
  const entry = entryAmong(folder.files);
  const kept = (path = '') => !exclude.some((excluded) => isWithin(excluded, path));
  return {
    ...folder,
    files: folder.files.filter((file) => file === entry || kept(file.path)),
    diagnostics: folder.diagnostics.filter((diagnostic) => kept(diagnostic.file)),
  };
}
