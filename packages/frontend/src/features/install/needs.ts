import type { DiscoveredSkill } from '@skillhub/contract';

type ByPath = ReadonlyMap<string, DiscoveredSkill>;

/**
 * By path: what the skills need from their source and the library lacks, with what needs each. The walk goes on through
 * those that are installed already, and through others where `follows` says so.
 */
export function lackedBy(
  skills: Iterable<DiscoveredSkill>,
  byPath: ByPath,
  follows: (skill: DiscoveredSkill) => boolean,
): Map<string, DiscoveredSkill[]> {
  const lacked = new Map<string, DiscoveredSkill[]>();
  // A set visits what is added to it meanwhile, and each once, so cycles end and a chain may be any length.
  const reached = new Set(skills);
  for (const skill of reached)
    for (const { path, installed } of skill.dependencies) {
      const needed = byPath.get(path ?? '');
      if (!needed || needed === skill) continue;
      if (installed || follows(needed)) reached.add(needed);
      if (installed) continue;
      const dependents = lacked.get(needed.path) ?? [];
      lacked.set(needed.path, dependents);
      if (dependents.at(-1) !== skill) dependents.push(skill);
    }
  return lacked;
}
