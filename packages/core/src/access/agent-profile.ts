import { nameKey } from '../skill/skill-name';
import { skillIdsOf, type Stack } from '../stack/profile/stack';

/** An agent, as far as skills and prompts go. Never changed in place, so it can key a cache. */
export interface AgentProfile {
  readonly name: string;
  readonly systemPrompt: string;
  /** Skill ids. */
  readonly skills: '*' | ReadonlySet<number>;
  /** The ids of those whose instructions are in every prompt. */
  readonly alwaysLoad: ReadonlySet<number>;
  /** The ids of those that the catalogue describes, however many others there are. */
  readonly alwaysList: ReadonlySet<number>;
  /** The tools granted by name. */
  readonly tools: readonly string[];
  /** The hosts that its commands may reach. */
  readonly network: readonly string[];
  readonly app: string | null;
  /** The skill that its app was bound to. */
  readonly profileSkillId: number | null;
  /** Its active skills are the agent's, and its routes gate the agent's requests. */
  readonly stack?: Stack;
  readonly catalogueBudget: number;
  readonly injectionBudget: number;
}

export const isAmong = (agent: AgentProfile, names: readonly string[]): boolean =>
  names.some((name) => nameKey(name) === nameKey(agent.name));

/** An admin gave it this skill: by itself, with all, or in a stack. Only such a skill brings its secrets. */
export const isAssigned = ({ skills, stack }: AgentProfile, skillId: number): boolean =>
  skills === '*' || skills.has(skillId) || (!!stack && skillIdsOf(stack).has(skillId));

/** The ids of the skills that it was given one by one, or in its stack. */
export const pickedIds = ({ skills, stack }: AgentProfile): number[] =>
  skills === '*' ? [] : [...skills, ...(stack ? skillIdsOf(stack) : [])];

/** It would not be given the skill without its stack. */
export const isByStack = (agent: AgentProfile, skillId: number): boolean =>
  agent.skills !== '*' && !agent.skills.has(skillId) && isAssigned(agent, skillId);
