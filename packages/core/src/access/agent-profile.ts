import { nameKey } from '../skill/skill-name';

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
  readonly catalogueBudget: number;
  readonly injectionBudget: number;
}

export const isAmong = (agent: AgentProfile, names: readonly string[]): boolean =>
  names.some((name) => nameKey(name) === nameKey(agent.name));

/** An admin gave it this skill, or all. Only such a skill brings its secrets. */
export const isAssigned = ({ skills }: AgentProfile, skillId: number): boolean => skills === '*' || skills.has(skillId);
