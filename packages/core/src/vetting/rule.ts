import type { Finding } from '@skillhub/contract';
import type { Match } from './match';
import { has } from './pattern';
import type { Watcher } from './spans';
import { NEGATED } from './vocabulary';

/** Undefined when the match turns out to be nothing. */
export type Verdict = Finding['severity'] | undefined;

export interface Rule extends Watcher, Pick<Finding, 'category' | 'reason'> {
  id: string;
  /** A small pattern that the lines must match first. It spares compiling a large one for a common trigger. */
  hint?: string;
  /** Every repeat in it is bounded, or cannot run over the pattern's own start: see `followedBy`. */
  pattern: string;
  /** Every match is serious when this is left out. */
  judge?: (match: Match) => Verdict;
  /** What it matches is a sentence and not a command, or is a fault wherever it stands. */
  kind?: 'sentence' | 'value';
}

export interface Hit extends Pick<Finding, 'severity'> {
  rule: Pick<Rule, 'id' | 'category' | 'reason'>;
  offset: number;
  /** Lazy, since few hits are shown. */
  excerpt: () => string;
}

export const seriousIf = (condition: boolean): Verdict => (condition ? 'serious' : 'notice');
export const onlyIf = (condition: boolean): Verdict => (condition ? 'serious' : undefined);
export const unlessNegated = ({ before }: Match): Verdict => onlyIf(!has(NEGATED, before));
