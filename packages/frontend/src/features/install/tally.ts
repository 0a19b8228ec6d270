import type { DiscoveredSkill, InstallResult } from '@skillhub/contract';
import { explainDiagnostic } from '../../shared/codes/diagnostics';
import { explain, type Explanation } from '../../shared/codes/explanation';
import type { Tone } from '../../shared/ui/tone';
import { resultName } from './messages';

export type Outcome = InstallResult['outcome'];

/** In the order shown: what needs attention comes first. */
export const OUTCOME_TONES: Record<Outcome, Tone> = {
  conflict: 'warn',
  invalid: 'bad',
  held: 'info',
  installed: 'good',
  unchanged: 'neutral',
};

export interface TallyRow extends Pick<InstallResult, 'path' | 'name' | 'outcome' | 'proposalId'> {
  why?: Explanation;
}

/** The results by outcome, with the skills that could not be ticked, so that none goes missing unexplained. */
export function tally(results: InstallResult[], found: DiscoveredSkill[]): { outcome: Outcome; rows: TallyRow[] }[] {
  const answered = new Set(results.map(({ path }) => path));
  const rows = [
    ...results.map(resultRow),
    ...found.filter(({ valid, path }) => !valid && !answered.has(path)).map(invalidRow),
  ];
  return (Object.keys(OUTCOME_TONES) as Outcome[])
    .map((outcome) => ({ outcome, rows: rows.filter((row) => row.outcome === outcome) }))
    .filter((group) => group.rows.length > 0);
}

function resultRow({ path, name, outcome, detail, reason, proposalId }: InstallResult): TallyRow {
  const headline = resultName(detail);
  const why = reason ? explain(reason, undefined, [headline]) : { headline };
  return { path, name, outcome, proposalId, why: detail === 'new' ? undefined : why };
}

function invalidRow({ path, name, diagnostics }: DiscoveredSkill): TallyRow {
  const error = diagnostics.find(({ severity }) => severity === 'error');
  return { path, name, outcome: 'invalid', why: error && explainDiagnostic(error) };
}

/** The skills that are now in the library, and not held. */
export const usableAmong = (results: InstallResult[]) =>
  results.filter(({ outcome }) => outcome === 'installed' || outcome === 'unchanged');

/** The names that those of `found` got, if they are usable. */
export function namesOf(found: DiscoveredSkill[], results: InstallResult[]): string[] {
  const paths = new Set(found.map(({ path }) => path));
  return usableAmong(results).flatMap(({ path, name }) => (paths.has(path) ? [name] : []));
}
