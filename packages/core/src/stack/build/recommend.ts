import type { Plan, Recommendation } from '@skillhub/contract';
import { unique } from '../../skill/text';
import { TimeSlicer } from '../../time-slicer';
import { assess, type Contender } from './assess';
import { choose, type Decided } from './choose';
import { classify, shownOf } from './classify';
import { findConflicts } from './conflicts/find-conflicts';
import { noticesOf } from './notices';
import type { Shelves } from './prospect';
import { rank } from './rank';
import { boundaryOf, coveredWithoutSkill, widest, wordingsOf } from './read-step';
import { searchStep, type Match } from './search-step';

export interface Built {
  recommendation: Recommendation;
  steps: Decided[];
  /** The stack's skills in the order of use, each after its dependencies. */
  members: Contender[];
}

/** From steps to a stack. It asks no model, runs nothing and changes nothing. */
export async function recommend(plan: Plan, shelves: Shelves, now = Date.now()): Promise<Built> {
  const found: Match[][] = [];
  for (const step of plan.steps) found.push(await searchStep(step, plan, shelves));
  const rankOf = (contender: Contender, fit: number | null) => rank(contender, fit, shelves.setup, now);
  const steps = choose(plan, found, ({ contender, fit }) => rankOf(contender, fit).total);

  const members: Contender[] = [];
  const slicer = new TimeSlicer();
  for (const key of unique(steps.flatMap(({ primary }) => primary?.contender.brings ?? []))) {
    if (slicer.due) await slicer.pause();
    const member = await assess(key, shelves);
    if (member) members.push(member);
  }
  const recommendation = {
    plan,
    steps: steps.map(describeStep),
    candidates: classify(plan, steps, members, rankOf),
    conflicts: await findConflicts({ plan, steps, members, shelves }),
    notices: [...noticesOf(steps, members, shelves.setup)],
    boundary: widest(plan.steps.map(boundaryOf)),
    checkedAt: new Date(now).toISOString(),
  };
  return { recommendation, steps, members };
}

function describeStep(decided: Decided): Recommendation['steps'][number] {
  const { step, status, reason, primary } = decided;
  const boundary = boundaryOf(step);
  return {
    title: step.title,
    status,
    reason,
    primary: primary?.contender.key ?? null,
    options: shownOf(decided).map(({ contender: { key }, fit }) => ({ key, fit })),
    boundary,
    approval: boundary === 'write-external' || (step.approval ?? false),
    searched: coveredWithoutSkill(step) ? [] : wordingsOf(step),
    leads: [],
  };
}
