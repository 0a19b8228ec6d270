import { LIMITS, type StackRecord, type StackRoute } from '@skillhub/contract';
import { unique } from '../../skill/text';
import type { Decided } from './choose';
import { sourcesOf } from './conflicts/in-steps';
import { oneLine } from './reason';
import type { Built } from './recommend';

type Namer = (key: string) => string;

const keysOf = (steps: readonly Decided[]) => unique(steps.flatMap(({ primary }) => primary?.contender.key ?? []));
const rewordings = ({ step }: Decided) => [step.operation, step.outcome].flatMap((text) => text?.trim() || []);

/**
 * One route for the goal, and one for each skill's steps, with the helpers that follow them. The gate adds dependencies.
 * Only wordings that were given become examples, since one cut from the title would make the recall check pass by itself.
 */
export function routesOf({ recommendation: { plan }, steps }: Built, nameOf: Namer): StackRoute[] {
  const route = ([intent = '', ...examples]: string[], [primary = '', ...supporting]: string[]) => ({
    intent,
    examples: unique(examples).slice(0, LIMITS.routeExamples),
    primary: nameOf(primary),
    supporting: supporting.map(nameOf),
  });
  const helpers = steps.filter(({ step }) => step.helper);
  const all = keysOf([...steps.filter(({ step }) => !step.helper), ...helpers]);
  const bySkill = all.map((key) => {
    const own = steps.filter(({ primary }) => primary?.contender.key === key);
    const following = helpers.filter((helper) => own.some(({ number }) => sourcesOf(helper).includes(number)));
    const [keys, titles] = [keysOf([...own, ...following]), unique(own.map(({ step }) => step.title))];
    // A second route to the very same skills would only compete with the goal's.
    const isWhole = plan.goal && keys.length === all.length && key === all[0];
    // One step is no paraphrase of another, so they share the intent.
    const lead = isWhole ? [plan.goal, ...titles] : [oneLine(titles.join('; '), LIMITS.routeChars)];
    return route([...lead, ...own.flatMap(rewordings)], keys);
  });
  const isRouted = !plan.goal || bySkill.some(({ intent }) => intent === plan.goal);
  return isRouted ? bySkill : [route([plan.goal], all), ...bySkill];
}

export function recordOf({ recommendation }: Built, nameOf: Namer): StackRecord {
  const { plan, steps, candidates, boundary, checkedAt } = recommendation;
  return {
    goal: plan.goal,
    steps: steps.map(({ title, boundary, status, primary }) => ({
      title,
      boundary,
      status,
      skill: primary && nameOf(primary),
    })),
    skills: candidates.flatMap(({ key, role, trial }) =>
      role === 'required' || role === 'helpful' ? { name: nameOf(key), role, trial: trial.result } : [],
    ),
    boundary,
    checkedAt,
  };
}
