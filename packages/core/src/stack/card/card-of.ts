import type { Capabilities, GateProblem, StackRecord } from '@skillhub/contract';
import type { Catalogue } from '../../library/catalogue';
import type { Skill } from '../../library/skill';
import type { Built } from '../build/recommend';
import { recordOf } from '../build/routes';
import { planWhole } from '../gate/run-gate';
import { profileOfStack, type Stack } from '../profile/stack';
import type { Card, CardSkill, CardStep } from './card';

const STATUSES: Partial<Record<GateProblem['code'], CardSkill['status']>> = {
  missing: 'missing',
  off: 'off',
  'needs-setup': 'needs-setup',
  held: 'undecided',
  unconfirmed: 'undecided',
};

const stepsOf = ({ steps }: StackRecord): CardStep[] =>
  steps.map(({ skill, ...step }) => ({ ...step, skills: skill === null ? [] : [skill] }));

export function cardOfRecommendation(built: Built): Card {
  const { members, recommendation } = built;
  const record = recordOf(built, (key) => members.find((member) => member.key === key)?.name ?? '');
  const skills = members.map(({ key, name, gates, isInstalled, skill, vetting }): CardSkill => {
    const candidate = recommendation.candidates.find((each) => each.key === key);
    const isOpen = gates.length > 0 || recommendation.conflicts.some(({ open, keys }) => open && keys.includes(key));
    return {
      name,
      description: skill.manifest.description,
      role: candidate?.role === 'helpful' ? 'helpful' : 'required',
      status: isOpen ? 'undecided' : isInstalled ? 'installed' : 'to-install',
      trial: candidate?.trial.result,
      capabilities: vetting.capabilities,
    };
  });
  return { ...record, flow: 'steps', steps: stepsOf(record), skills };
}

/** Its skills as they are now. The builder's record counts only while the stack has just the skills that it was built with. */
export async function cardOfStack(
  stack: Stack & { record: StackRecord | null },
  catalogue: Catalogue,
  capabilitiesOf: (skill: Skill) => Promise<Capabilities>,
): Promise<Card> {
  const { name, skills: active, routes } = profileOfStack(stack, catalogue);
  const { plan, problems } = planWhole(stack, { catalogue });
  const built = stack.record?.skills ?? [];
  const record =
    built.length === active.length && built.every((each) => active.includes(each.name)) ? stack.record : null;

  const [primaries, supporting] = [routes.map((route) => route.primary), routes.flatMap((route) => route.supporting)];
  const roleOf = (skill: string): CardSkill['role'] => {
    if (primaries.includes(skill)) return 'primary';
    if (supporting.includes(skill)) return 'supporting';
    return active.includes(skill) ? 'active' : 'dependency';
  };
  const skills: CardSkill[] = [];
  for (const each of new Set([...active, ...[...plan, ...problems].map((other) => other.name)])) {
    const skill = catalogue.byId.get(plan.find((step) => step.name === each)?.id ?? -1);
    const then = record?.skills.find((other) => other.name === each);
    const problem = problems.find((other) => other.name === each);
    skills.push({
      name: each,
      description: skill?.manifest.description ?? '',
      role: then?.role ?? roleOf(each),
      status: problem ? (STATUSES[problem.code] ?? 'unusable') : 'ready',
      trial: then?.trial,
      capabilities: skill && (await capabilitiesOf(skill)),
    });
  }

  const facts = { name, goal: stack.record?.goal, skills, checkedAt: new Date().toISOString() };
  if (record)
    return { ...facts, flow: 'steps', steps: stepsOf(record), boundary: record.boundary, builtAt: record.checkedAt };
  const steps = routes.map(({ intent, primary, supporting }): CardStep => ({
    title: intent,
    status: 'skill',
    skills: [primary, ...supporting],
  }));
  return { ...facts, flow: 'routes', steps, boundary: null };
}
