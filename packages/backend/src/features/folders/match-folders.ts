import { firstError, type Revision, type Skill, type SkillFolder } from '@skillhub/core';

/**
 * Which known skill each folder is, so that a skill keeps its id, switch and assignments when its folder is renamed or
 * moved. `own` came from this root; `strays` came from a root that is gone, and are claimed only by the same bytes.
 */
export function matchFolders(
  folders: readonly SkillFolder[],
  own: readonly Skill[],
  strays: readonly Skill[],
  revisionOf: (folder: SkillFolder) => Revision | undefined,
): Map<SkillFolder, Skill> {
  const matches = new Map<SkillFolder, Skill>();
  const taken = new Set<Skill>();
  // A skill in the trash must not hide, or hand its agents to, an unrelated newcomer in its old place.
  const mayBe = (skill: Skill, revision?: Revision) =>
    !skill.trashed ||
    !revision ||
    firstError(revision.diagnostics) ||
    revision.manifest.name === skill.manifest.name ||
    revision.fingerprint === skill.upstreamFingerprint;
  const matchBy = (
    skills: readonly Skill[],
    keyOf: (skill: Skill) => string,
    keysOf: (folder: SkillFolder) => (string | undefined)[],
  ) => {
    // Of two skills with one key, the one not in the trash comes last, and so wins.
    const free = skills.filter((skill) => !taken.has(skill)).sort((a, b) => Number(!a.trashed) - Number(!b.trashed));
    const byKey = new Map<string | undefined, Skill>(free.map((skill) => [keyOf(skill), skill]));
    for (const folder of folders.filter((folder) => !matches.has(folder))) {
      const found = keysOf(folder)
        .flatMap((key) => byKey.get(key) ?? [])
        .filter((skill) => !taken.has(skill) && mayBe(skill, revisionOf(folder)));
      const skill = found.find((skill) => skill.trashed !== 'vanished') ?? found[0];
      if (!skill) continue;
      matches.set(folder, skill);
      taken.add(skill);
    }
  };

  matchBy(
    own,
    (skill) => skill.origin.path,
    (folder) => [folder.path, ...folder.copies],
  );
  matchBy(
    [...strays, ...own],
    (skill) => skill.upstreamFingerprint,
    (folder) => [folder.signature],
  );
  // Renamed and edited at once. A skill in the trash is not claimed by name: that could be an unrelated newcomer.
  matchBy(
    own.filter((skill) => !skill.trashed),
    (skill) => skill.manifest.name,
    (folder) => [revisionOf(folder)?.manifest.name],
  );
  return matches;
}
