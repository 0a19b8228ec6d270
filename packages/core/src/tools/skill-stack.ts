import { NO_SKILL, type JudgedConflict, type PlanStep, type ToolArgs } from '@skillhub/contract';
import { refusalFor } from '../access/decide-access';
import { inert } from '../prompt/blocks';
import { nameKey } from '../skill/skill-name';
import type { Contender } from '../stack/build/assess';
import type { Decided } from '../stack/build/choose';
import { shownOf } from '../stack/build/classify';
import { readPlan } from '../stack/build/read-plan';
import { oneLine } from '../stack/build/reason';
import type { ToolOutput, ToolScope } from './tool-scope';

const ABOUT_CHARS = 140;
const OTHERS = 2;
const UNNAMED = 'a skill that an admin can add';

/** Recommends, and leaves a draft. It has no way to install, and its picks are only proposals. */
export async function skillStack(args: ToolArgs<'skill_stack'>, scope: ToolScope): Promise<ToolOutput> {
  const { agent, catalogue } = scope;
  const builder = scope.builder();
  const isReadable = ({ isInstalled, skill }: Contender) => isInstalled && !refusalFor(agent, skill, catalogue);
  // What failed a gate is never quoted to a model: its very description may be the fault.
  const isShown = (each: Contender) => each.gates.length === 0 && (builder.seesAll || isReadable(each));
  const shownAt = (step: Decided) => shownOf(step).flatMap(({ contender }) => (isShown(contender) ? contender : []));

  const steps = args.steps.map(({ step, also, use = '', helper }): PlanStep => ({
    title: step,
    operation: also,
    helper,
    ...(['model', 'bash'].includes(use) && { coveredBy: use }),
    ...(use === NO_SKILL && { proposed: NO_SKILL }),
  }));
  let built = await builder.recommend(readPlan({ goal: args.goal, steps }));

  const ignored: string[] = [];
  const keyOf = (name: string, among: Contender[]) => {
    const key = among.find((each) => nameKey(each.name) === nameKey(name.trim()))?.key;
    if (!key) ignored.push(oneLine(name, 80));
    return key;
  };
  const picked = built.steps.map((decided, at) => {
    const { step } = decided;
    const use = args.steps[at]?.use;
    return use && !step.coveredBy && !step.proposed ? { ...step, proposed: keyOf(use, shownAt(decided)) } : step;
  });
  const judged = (args.conflicts ?? []).flatMap(({ kind, skills, reason }): JudgedConflict[] => {
    const keys = skills.slice(0, 2).flatMap((name) => keyOf(name, built.steps.flatMap(shownAt)) ?? []);
    return keys.length ? [{ kind, keys, text: oneLine(reason, 250) }] : [];
  });
  if (judged.length || picked.some(({ proposed }) => proposed))
    built = await builder.recommend({ ...built.recommendation.plan, steps: picked, judged });

  const { plan, conflicts } = built.recommendation;
  const about = ({ name, skill }: Contender) => `${name}: ${oneLine(skill.manifest.description, ABOUT_CHARS)}`;
  const stepLines = built.steps.flatMap((decided) => {
    const primary = decided.primary?.contender;
    const others = shownAt(decided).filter((each) => each !== primary);
    return [
      `${decided.number}. ${decided.step.title}`,
      !primary
        ? `   ${decided.status === 'uncovered' ? 'Uncovered: no skill does this.' : decided.reason.text}`
        : `   Use ${isShown(primary) ? `${primary.isInstalled ? '' : '(not installed) '}${about(primary)}` : `${UNNAMED}.`}`,
      ...others.slice(0, OTHERS).map((each) => `   ${primary ? 'Or' : 'Partly'} ${about(each)}`),
    ];
  });
  // Notices and conflicts quote skills, so they are told only where all of the stack may be shown.
  const told = built.members.every(isShown)
    ? [...conflicts.flatMap(({ open, reason }) => (open ? reason : [])), ...built.recommendation.notices]
    : [];
  const lines = [
    ...stepLines,
    ...told.map(({ text }) => `Note: ${text}`),
    ...(ignored.length ? [`Ignored, since not among the candidates: ${ignored.join(', ')}.`] : []),
    built.members.length
      ? `Nothing is installed. The goal and steps are saved for an admin, who must consent here: ${await builder.leave(plan)}`
      : 'No skill is needed or fits, so there is nothing to install.',
  ];
  const skills = built.steps.flatMap(shownAt).flatMap((each) => (isReadable(each) ? each.skill : []));
  return { text: inert(lines.join('\n')), skills: [...new Set(skills)] };
}

/** Small models give the steps as bare lines, or the list as a string of JSON. */
export function mendStackArgs(args: object): unknown {
  if (!('steps' in args)) return args;
  const steps = typeof args.steps === 'string' ? listIn(args.steps) : args.steps;
  if (!Array.isArray(steps)) return args;
  const mend = (step: unknown) =>
    typeof step === 'object' && step
      ? Object.fromEntries(Object.entries(step).filter(([, value]) => value !== null))
      : { step };
  return { ...args, steps: steps.map(mend) };
}

function listIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text.split('\n').filter((line) => line.trim());
  }
}
