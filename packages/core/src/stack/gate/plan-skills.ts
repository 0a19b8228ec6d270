import type { GateProblem, GateStep } from '@skillhub/contract';
import { dependenciesFirst } from '../../dependencies/dependencies-first';
import { graphOf } from '../../dependencies/dependency-graph';
import type { Skill } from '../../library/skill';
import { nameKey } from '../../skill/skill-name';
import { memberName, memberSkill, type StackMember } from '../profile/stack';
import { faultOf, faultOfMember, faultOfName, NOT_INSTALLED, type Fault, type Judge } from './fault-of';

/** An active skill, or any skill by its name. */
export type Wanted = readonly [skill: StackMember | string, role: GateStep['role']];

/**
 * The wanted skills in their order, each after its own dependencies and each once, and all that is wrong with any.
 * `available` is what the host advertises.
 */
export function planSkills(
  wanted: readonly Wanted[],
  judge: Judge,
  available?: readonly string[],
): { plan: GateStep[]; problems: GateProblem[] } {
  const { catalogue } = judge;
  const problems = new Map<string, GateProblem>();
  const report = (name: string, fault: Fault | undefined, by?: Skill) => {
    if (fault && !problems.has(nameKey(name)))
      problems.set(nameKey(name), { name, ...fault, ...(by && { neededBy: by.name }) });
  };

  const roles = new Map<Skill, GateStep['role']>();
  for (const [one, role] of wanted) {
    const skill = typeof one === 'string' ? catalogue.named(one) : memberSkill(one, catalogue);
    if (skill) roles.set(skill, roles.get(skill) ?? role);
    else if (typeof one === 'string') report(one, faultOfName(one, catalogue));
    else report(memberName(one, catalogue), faultOfMember(one, catalogue));
  }

  const graph = graphOf(catalogue);
  const { order, neededBy } = dependenciesFirst(roles.keys(), graph.needs);
  const copies = countNames(available ?? []);
  const plan = order.map((skill): GateStep => {
    const { id, name } = skill;
    const by = roles.has(skill) ? undefined : neededBy.get(skill);
    const count = copies.get(nameKey(name)) ?? 0;
    report(name, faultOf(skill, judge) ?? (count > 1 ? advertised(count) : undefined), by);
    for (const needed of graph.dependenciesOf(skill)) if (!needed.skill) report(needed.name, NOT_INSTALLED, skill);
    const role = roles.get(skill) ?? 'dependency';
    return { id, name, role, ...(by && { neededBy: by.name }), ...(available && { loadDirectly: count === 0 }) };
  });

  // An agent gets a dependency only through a skill that it can use, so this would repeat that skill's fault.
  const causes = [...problems.values()].filter(({ code, neededBy }) => code !== 'not-assigned' || !neededBy);
  return { plan, problems: causes.length ? causes : [...problems.values()] };
}

const advertised = (count: number): Fault => ({
  code: 'ambiguous',
  reason: `It is ambiguous: the host advertises ${count} skills of this name.`,
});

function countNames(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of names.map((name) => nameKey(name.trim()))) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
