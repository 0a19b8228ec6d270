import type { DiscoveredSkill, SkillChoice, Widening } from '@skillhub/contract';
import { fold } from '../../shared/search';

/** What installing the skill adds in reach, given the answer to its conflict, if it has one. */
export function wideningFor(
  { widening, wideningIfReplaced }: DiscoveredSkill,
  { onConflict = 'fail', alias = '' }: SkillChoice,
  clashes: boolean,
  gaps: Widening[],
): Widening[] {
  if (onConflict === 'replace' && wideningIfReplaced) return wideningIfReplaced;
  if (!clashes) return widening;
  if (onConflict !== 'rename') return [];
  const filled = gaps.filter(({ subject }) => fold(subject) === fold(alias.trim()));
  return [
    ...widening,
    ...filled.filter((gap) => !widening.some(({ kind, subject }) => kind === gap.kind && subject === gap.subject)),
  ];
}
