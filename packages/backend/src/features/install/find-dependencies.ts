import { HubError, type OfferedDependency } from '@skillhub/contract';
import {
  dependenciesFirst,
  entryAmong,
  findSkillFolders,
  firstError,
  readSkills,
  resolveOffers,
  ROOT,
  SIDE_FILES,
  TimeSlicer,
  type Catalogue,
  type Offer,
  type Revision,
  type SkillFolder,
} from '@skillhub/core';
import { ifAdded } from '../skill/trial';
import type { JobControl } from './job.service';
import type { ReadableSource } from './read-source';

export interface ReadFolder {
  folder: SkillFolder;
  revision: Revision;
}

export interface SourceDependencies {
  /** By path, for each skill that was read and each that those lead to. */
  byPath: Map<string, OfferedDependency[]>;
  /** Those that they lead to, at any depth. */
  elsewhere: SkillFolder[];
}

/**
 * What the skills that were read need from their source. `inScope` are all that the address leads to.
 * Unless one has dependencies, nothing more is read.
 */
export async function findDependencies(
  source: ReadableSource,
  inScope: SkillFolder[],
  read: ReadFolder[],
  catalogue: Catalogue,
  job: JobControl,
): Promise<SourceDependencies> {
  const byPath = new Map<string, OfferedDependency[]>();
  if (!read.some(({ revision }) => revision.manifest.dependsOn.length)) return { byPath, elsewhere: [] };

  const folders = [...inScope, ...(await foldersBeyond(source, inScope))];
  const revisions = new Map(read.map(({ folder, revision }) => [folder.path, revision]));
  const unread = folders.filter(({ path }) => !revisions.has(path));
  // All at once, since a chain that was followed link by link would cost a fetch for each.
  for await (const { folder, revision } of readSkills(source.tree, unread.map(declarationsOnly))) {
    job.signal.throwIfAborted();
    revisions.set(folder.path, revision);
  }

  const offers = new Map<string, Offer>();
  const slicer = new TimeSlicer();
  for (const folder of folders) {
    if (slicer.due) await slicer.pause();
    const revision = revisions.get(folder.path);
    if (!revision || firstError(revision.diagnostics)) continue;
    const arrival = { revision, origin: source.originOf(folder), notices: [] };
    const skill = ifAdded(catalogue, revision.manifest.name, arrival);
    offers.set(folder.path, { skill, proper: folder.role === 'skill' });
  }
  const resolve = resolveOffers(catalogue, [...offers.values()]);
  dependenciesFirst(
    read.map(({ folder }) => folder.path),
    (path) => {
      const offer = offers.get(path);
      const dependencies = offer ? resolve(offer.skill) : [];
      byPath.set(path, dependencies);
      return dependencies.flatMap((dependency) => dependency.path ?? []);
    },
  );
  return { byPath, elsewhere: unread.filter(({ path }) => byPath.has(path)) };
}

/** The skills of the repository that the address does not lead to. One with too many to survey offers none. */
export async function foldersBeyond({ tree, scope }: ReadableSource, inScope: SkillFolder[]): Promise<SkillFolder[]> {
  if (scope === ROOT) return [];
  const known = new Set(inScope.flatMap(({ path, copies }) => [path, ...copies]));
  try {
    const { folders } = await findSkillFolders(tree);
    return folders.filter(({ path, copies }) => ![path, ...copies].some((place) => known.has(place)));
  } catch (error) {
    if (error instanceof HubError && error.code === 'TOO_LARGE') return [];
    throw error;
  }
}

/** Of a skill that is too large only the entry file was read. It can be installed in part, so all that it declares counts. */
export async function declaredBy(source: ReadableSource, { folder, revision }: ReadFolder): Promise<Revision> {
  const declaring = revision.files.length < folder.files.length ? declarationsOnly(folder) : undefined;
  if (declaring && declaring.files.length > 1)
    for await (const read of readSkills(source.tree, [declaring]))
      return { ...revision, manifest: read.revision.manifest };
  return revision;
}

function declarationsOnly(folder: SkillFolder): SkillFolder {
  const entry = entryAmong(folder.files);
  return { ...folder, files: folder.files.filter((file) => file === entry || SIDE_FILES.includes(file.path)) };
}
