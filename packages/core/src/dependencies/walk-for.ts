import type { InjectionProblem } from '@skillhub/contract';
import type { AgentProfile } from '../access/agent-profile';
import { explainAccess } from '../access/explain-access';
import { obstacleFor, type Verdict } from '../access/obstacle-for';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { quoted } from '../prompt/blocks';
import { dependenciesFirst, type Walk } from './dependencies-first';
import { graphOf } from './dependency-graph';

export interface AgentWalk extends Walk<Skill> {
  /** Those of `order` that the agent can use. */
  usable: Skill[];
  /** What is missing or cannot be used, each once. */
  gaps: InjectionProblem[];
}

/**
 * The roots and all that they need, for one agent. The walk stops at a skill that the agent cannot use.
 * `invoked` says of a root that a person started it, or could.
 */
export function walkFor(
  agent: AgentProfile,
  catalogue: Catalogue,
  roots: readonly Skill[],
  invoked = false,
): AgentWalk {
  const graph = graphOf(catalogue);
  const started = new Set(invoked ? roots : []);
  const refused = new Map<Skill, Verdict>();
  const walk = dependenciesFirst(roots, (skill) => {
    const obstacle = obstacleFor(agent, skill, catalogue.setup, started.has(skill));
    if (obstacle) refused.set(skill, obstacle);
    return obstacle ? [] : graph.needs(skill);
  });

  const gaps = new Map<Skill | string, InjectionProblem>();
  for (const skill of walk.order) {
    const obstacle = refused.get(skill);
    if (obstacle) gaps.set(skill, unavailable(skill, obstacle, walk.neededBy.get(skill)));
    else
      for (const { name, skill: found } of graph.dependenciesOf(skill))
        if (!found && !gaps.has(name)) gaps.set(name, missing(name, skill));
  }
  return { ...walk, usable: walk.order.filter((skill) => !refused.has(skill)), gaps: [...gaps.values()] };
}

const subject = (name: string, by: Skill | undefined) =>
  `The skill ${quoted(name)}${by ? `, which ${quoted(by.name)} needs,` : ''}`;

export const missing = (name: string, by?: Skill): InjectionProblem => ({
  kind: 'missing',
  skill: name,
  subjects: by ? [by.name] : [],
  message: `${subject(name, by)} is missing: it is not installed.`,
});

export const unavailable = ({ name }: Skill, obstacle: Verdict, by: Skill | undefined): InjectionProblem => ({
  kind: 'unavailable',
  skill: name,
  subjects: by ? [by.name] : [],
  cause: obstacle.code,
  message: `${subject(name, by)} is not available. ${explainAccess(obstacle)}`,
});
