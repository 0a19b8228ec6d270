import type { DiscoveredSkill, Origin } from '@skillhub/contract';
import type { Catalogue, Skill } from '@skillhub/core';

export interface Relation {
  skill: Skill;
  relation: 'same' | 'update' | 'conflict';
  /** The skill came from this very folder of this source. */
  own: boolean;
}

export const sameRef = (a: Origin, b: Origin): boolean => a.branch === b.branch && a.pin === b.pin;

/** What an incoming skill is to the library. `holder` has the name that it wants. Discover and install both ask here. */
export function relate(
  catalogue: Catalogue,
  origin: Origin,
  fingerprint: string,
  holder: Skill | undefined,
): Relation | undefined {
  const isSame = (skill: Skill) => skill.upstreamFingerprint === fingerprint;
  const kin = catalogue.installedFrom(origin);
  const own = kin.find((skill) => sameRef(skill.origin, origin)) ?? kin.find(isSame);
  if (own) return { skill: own, relation: isSame(own) ? 'same' : 'update', own: true };
  if (!holder) return undefined;
  const same = isSame(holder) || holder.fingerprint === fingerprint;
  return { skill: holder, relation: same ? 'same' : 'conflict', own: kin.includes(holder) };
}

/** What was left out when this folder was installed. It stays out unless it is chosen anew. */
export const excludedBefore = (catalogue: Catalogue, origin: Origin): string[] =>
  catalogue.installedFrom(origin).find((skill) => sameRef(skill.origin, origin))?.origin.exclude ?? [];

export function describeRelation(related: Relation | undefined): DiscoveredSkill['existing'] {
  if (!related) return null;
  const { skill, relation } = related;
  return { name: skill.name, relation, source: skill.origin.source, sourceUrl: skill.origin.url };
}
