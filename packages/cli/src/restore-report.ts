import type { RestoreResult } from '@skillhub/contract';

const [WHOLE, FAILED, NEEDS_A_PERSON] = [0, 1, 2];

/** In the order printed, so that what needs attention is nearest the prompt. */
const OUTCOMES: Record<RestoreResult['outcome'], [label: string, exitCode: number]> = {
  unchanged: ['unchanged', WHOLE],
  restored: ['restored', WHOLE],
  watched: ['watched', WHOLE],
  'without-edits': ['without edits', NEEDS_A_PERSON],
  held: ['held', NEEDS_A_PERSON],
  'not-restorable': ['not restorable', NEEDS_A_PERSON],
  conflict: ['conflict', FAILED],
  mismatch: ['mismatch', FAILED],
  failed: ['failed', FAILED],
};

export function exitCodeOf(results: RestoreResult[]): number {
  const codes = new Set(results.map(({ outcome }) => OUTCOMES[outcome][1]));
  return [FAILED, NEEDS_A_PERSON].find((code) => codes.has(code)) ?? WHOLE;
}

export function reportOf(results: RestoreResult[]): string {
  if (results.length === 0) return 'The lock file lists no skill.';
  const groups = Object.entries(OUTCOMES)
    .map(([outcome, [label]]) => ({ label, rows: results.filter((result) => result.outcome === outcome) }))
    .filter(({ rows }) => rows.length > 0);
  const lines = groups.flatMap(({ label, rows }) =>
    // A lock file's text must not drive the terminal.
    rows.map(({ name, reason }) => `${label.padEnd(16)}${name}${reason ? `: ${reason}` : ''}`.replace(/\p{Cc}/gu, ' ')),
  );
  return [...lines, '', `${groups.map(({ label, rows }) => `${rows.length} ${label}`).join(', ')}.`].join('\n');
}
