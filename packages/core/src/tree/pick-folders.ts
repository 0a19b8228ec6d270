import { HubError } from '@skillhub/contract';
import { nameKey } from '../skill/skill-name';
import { findSkillFolders, type SkillFolder, type TreeSurvey } from './find-skill-folders';
import { isEntryName, isWithin, nameOf, parentOf, ROOT, tidyPath } from './paths';
import { entryOnly, readSkills } from './read-skills';
import type { SourceTree } from './source-tree';

/** The skills that a URL's path leads to: those at or below it, or else the skill that it lies in. */
export async function locateSkills(tree: SourceTree, path: string): Promise<TreeSurvey & { scope: string }> {
  const survey = await findSkillFolders(tree, path);
  if (survey.folders.length || path === ROOT) return { ...survey, scope: path };

  const target = tree.entries.find((entry) => isWithin(path, entry.path));
  if (!target)
    throw new HubError('PATH_NOT_FOUND', `The repository has no "${path}" at that ref.`, {
      hint: "Check the path, or paste the repository's own URL to see all its skills.",
    });
  const owners = tree.entries.flatMap((entry) => (isEntryName(nameOf(entry.path)) ? parentOf(entry.path) : []));
  const owner = owners.filter((folder) => isWithin(folder, path)).sort((a, b) => b.length - a.length)[0];
  // A link to a file outside any skill, such as a README, means its folder.
  const scope = owner ?? (target.path === path && target.kind === 'file' ? parentOf(path) : path);
  return { ...(await findSkillFolders(tree, scope)), scope };
}

/**
 * The folders that `wanted` names, each by its path, else its declared name, else its folder's name.
 * Of several with one name, the canonical one is meant.
 */
export async function pickFolders(tree: SourceTree, folders: SkillFolder[], wanted: string[]): Promise<SkillFolder[]> {
  const byPath = new Map(
    folders.flatMap((folder) => [folder.path, ...folder.copies].map((path) => [path, folder] as const)),
  );
  const byFolderName = new Map(folders.toReversed().map((folder) => [nameKey(nameOf(folder.path)), folder]));
  const byName = new Map<string, SkillFolder>();
  const find = (item: string) => byPath.get(item) ?? byPath.get(tidyPath(item)) ?? byName.get(nameKey(item));
  const unfound = () => wanted.filter((item) => !find(item));
  const learnNames = async (some: SkillFolder[]) => {
    for await (const { folder, revision } of readSkills(tree, some)) {
      const [key, whole] = [nameKey(revision.manifest.name), byPath.get(folder.path)];
      if (whole && !byName.has(key)) byName.set(key, whole);
    }
  };

  // A skill's folder nearly always bears its name, and looking there first spares fetching all the others.
  const likely = unfound().flatMap((item) => byFolderName.get(nameKey(item)) ?? []);
  await learnNames(likely.filter((folder) => folder.role === folders[0]?.role));
  if (unfound().length) await learnNames(folders.map((folder) => ({ ...folder, files: entryOnly(folder) })));

  const picked = new Set<SkillFolder>();
  for (const item of wanted) {
    const folder = find(item) ?? byFolderName.get(nameKey(item));
    if (!folder)
      throw new HubError('SKILL_NOT_FOUND', `The source has no skill "${item}".`, {
        hint: `It has: ${[...byName.keys()].slice(0, 20).join(', ')}${byName.size > 20 ? ', …' : '.'}`,
      });
    picked.add(folder);
  }
  return folders.filter((folder) => picked.has(folder));
}
