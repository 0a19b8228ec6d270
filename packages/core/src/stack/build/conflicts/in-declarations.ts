import intersects from 'semver/ranges/intersects';
import validRange from 'semver/ranges/valid';
import { readRequirement } from '../../../packages/read-requirement';
import { chooseInstallers, isInstallable } from '../../../readiness/choose-installers';
import { nameKey } from '../../../skill/skill-name';
import type { Contender } from '../assess';
import { licenceOf } from '../licence';
import { reason } from '../reason';
import { pairsOf, type Combination, type Found } from './combination';

export function* identity({ members, shelves }: Combination): Generator<Found> {
  for (const member of members.filter(({ isInstalled }) => !isInstalled)) {
    const twin = members.find((other) => nameKey(other.name) === nameKey(member.name));
    if (twin !== member || shelves.named(member.name))
      yield {
        keys: [member.key],
        reason: reason('same-name', { name: member.name }),
        remedy: 'exclusive',
        resolution: reason('keep-apart'),
        open: true,
      };
  }
}

/** Python's clauses in npm's notation. What has no equal there is left out, which can hide a clash but not invent one. */
const asSemver = (range: string) =>
  range
    .replace(/^\[.*?\]/, '')
    .split(',')
    .flatMap((clause) => {
      const [, operator, version = ''] = /^(==|~=|[<>]=?)(\d+(?:\.\d+){0,2})(?:\.\*)?$/.exec(clause) ?? [];
      if (operator === '~=') return [`>=${version}`, version.replace(/\.\d+$/, '')];
      return operator ? (operator === '==' ? '' : operator === '>' ? '>=' : operator) + version : [];
    })
    .join(' ');

function versionsOf({ skill }: Contender) {
  const wanted = chooseInstallers(skill.manifest).flatMap((installer) => {
    const requirement = isInstallable(installer) ? readRequirement(installer) : undefined;
    const range = requirement && validRange(installer.kind === 'uv' ? asSemver(requirement.range) : requirement.range);
    return range ? [[`${installer.kind} ${requirement.name}`, { range, text: installer.package }] as const] : [];
  });
  return new Map(wanted);
}

export function* dependency({ members }: Combination): Generator<Found> {
  for (const { first, second, keys, names } of pairsOf(members, versionsOf))
    for (const [name, ours] of first) {
      const theirs = second.get(name);
      if (!theirs || intersects(ours.range, theirs.range)) continue;
      const why = reason('versions-clash', { ...names, first: ours.text, second: theirs.text });
      yield { keys, reason: why, remedy: 'handoff', resolution: reason('own-packages'), open: false };
    }
}

/** Once for each two kinds of licence. Permissive terms sit beside any other, so only the rest need a decision. */
export function* compliance({ members }: Combination): Generator<Found> {
  const seen = new Set<string>();
  for (const { first, second, keys, names } of pairsOf(members, licenceOf)) {
    const families = [first.family, second.family].sort();
    if (!first.family || !second.family || first.family === second.family || seen.has(families.join())) continue;
    seen.add(families.join());
    yield {
      keys,
      reason: reason('licences-differ', { ...names, first: first.name ?? '', second: second.name ?? '' }),
      remedy: 'leave-out',
      resolution: reason('check-terms'),
      open: !families.includes('permissive'),
    };
  }
}
