import { folderOf, isWithin, pickFolders, type SkillFolder } from '@skillhub/core';
import { foldersBeyond } from './find-dependencies';
import type { ReadableSource } from './read-source';

/** As `pickFolders`, and a skill elsewhere in the repository can be had by its path, as `discover` gives that of a dependency. */
export async function pickOffered(
  source: ReadableSource,
  inScope: SkillFolder[],
  wanted: string[],
): Promise<SkillFolder[]> {
  // A name that one of those in scope bears is no path.
  const names = new Set(inScope.map((folder) => folderOf(source.originOf(folder), '')));
  const outside = new Set(wanted.filter((item) => !isWithin(source.scope, item) && !names.has(item)));
  const beyond = outside.size ? await foldersBeyond(source, inScope) : [];
  const picked = beyond.filter(({ path }) => outside.has(path));
  const paths = new Set(picked.map(({ path }) => path));
  const rest = wanted.filter((item) => !paths.has(item));
  return [...(await pickFolders(source.tree, inScope, rest)), ...picked];
}
