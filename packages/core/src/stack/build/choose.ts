import { NO_SKILL, type Plan, type PlanStep, type Reason, type StepResult } from '@skillhub/contract';
import { smallestCover } from './cover';
import { GOOD_FIT, SOME_FIT } from './fit';
import { isRejected } from './gates';
import { coveredWithoutSkill, isThinking } from './read-step';
import { reason } from './reason';
import { isClear, isDropped, type Match } from './search-step';

/** A skill whose fit is further than this below a step's best is never chosen, however small it would make the stack. */
const FIT_BAND = 6;

export interface Decided extends Pick<StepResult, 'status' | 'reason'> {
  step: PlanStep;
  /** From 1. */
  number: number;
  matches: Match[];
  primary?: Match;
  by?: 'person' | 'model';
  /** Why a pick did not count. */
  notices: Reason[];
}

/** Gives each step its one primary, or the reason why it has none. */
export function choose(plan: Plan, found: readonly Match[][], scoreOf: (match: Match) => number): Decided[] {
  const steps = plan.steps.map((step, at) => {
    const [matches, number, notices] = [found[at] ?? [], at + 1, [] as Reason[]];
    const pick = (key: string | undefined, isAllowed: (match: Match) => boolean) => {
      if (!key || key === NO_SKILL) return undefined;
      const match = matches.find(({ contender }) => contender.key === key);
      if (!match) notices.push(reason('pick-gone', { step: number }));
      else if (isDropped(plan, match.contender)) return undefined;
      else if (isAllowed(match)) return match;
      else notices.push(reason('pick-refused', { name: match.contender.name, step: number }));
      return undefined;
    };
    return { step, number, matches, notices, ...optionsFor(step, plan, matches, pick) };
  });

  const open = steps.filter(({ options }) => options.length > 0);
  const cover = smallestCover(
    open.map(({ options }) =>
      options.map((match) => ({ match, brings: match.contender.brings, score: scoreOf(match) })),
    ),
  );
  return steps.map((each) => {
    const { options, ...decided } = each;
    const primary = cover[open.indexOf(each)]?.match;
    if (!primary) return { ...decided, ...withoutSkill(each.step, plan, each.matches) };
    return { ...decided, primary, status: 'skill', reason: reason('by-skill', { name: primary.contender.name }) };
  });
}

type Picker = (key: string | undefined, isAllowed: (match: Match) => boolean) => Match | undefined;

function optionsFor(
  step: PlanStep,
  plan: Plan,
  matches: Match[],
  pick: Picker,
): { options: Match[]; by?: Decided['by'] } {
  const own = pick(step.use, ({ contender }) => !isRejected(contender.gates));
  if (own) return { options: [own], by: 'person' };
  if (step.use === NO_SKILL || step.proposed === NO_SKILL || coveredWithoutSkill(step)) return { options: [] };
  const proposed = pick(step.proposed, ({ contender, fit }) => fit >= SOME_FIT && isClear(plan, contender));
  if (proposed) return { options: [proposed], by: 'model' };
  const good = matches.filter(({ contender, fit }) => fit >= GOOD_FIT && isClear(plan, contender));
  return { options: good.filter(({ fit }) => fit >= (good[0]?.fit ?? 0) - FIT_BAND) };
}

function withoutSkill(step: PlanStep, plan: Plan, matches: Match[]): Pick<StepResult, 'status' | 'reason'> {
  const covered = coveredWithoutSkill(step) ?? (isThinking(step) ? 'model' : undefined);
  if (covered === 'model') return { status: 'model', reason: reason('by-model') };
  if (covered) return { status: 'tool', reason: reason('by-tool', { tool: covered }) };
  const uncovered = (why: Reason) => ({ status: 'uncovered' as const, reason: why });
  if (step.use === NO_SKILL) return uncovered(reason('left-open'));
  if (step.proposed === NO_SKILL) return uncovered(reason('model-found-none'));
  const good = matches.flatMap(({ contender, fit }) => (fit >= GOOD_FIT ? contender : []));
  const names = good.flatMap((contender) => (isDropped(plan, contender) ? [] : contender.name));
  if (names.length) return uncovered(reason('only-barred', { names }));
  return uncovered(reason(good.length ? 'left-open' : 'no-match'));
}
