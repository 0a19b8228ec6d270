import type { Plan, SkillFile, ToolArgs } from '@skillhub/contract';
import { refusalFor, type AgentProfile, type Verdict } from '../access/decide-access';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import type { SkillIndex } from '../search/skill-index';
import type { Built } from '../stack/build/recommend';
import type { Workspace } from '../workspace/workspace';

/** Where the files of skills' live revisions are read from. */
export interface SkillStore {
  files(skill: Skill): Promise<SkillFile[]>;
  /** Nothing if the file is not text. */
  text(file: SkillFile): Promise<string | undefined>;
}

/** The ids of the skills that a conversation has taken up, the latest first; true where a person invoked it. */
export type LoadedSkills = ReadonlyMap<number, boolean>;

export type Standpoint = Pick<ToolScope, 'agent' | 'catalogue' | 'loaded'>;

/** `refusalFor` within one conversation. */
export const refusalIn = ({ agent, catalogue, loaded }: Standpoint, skill: Skill): Verdict | undefined =>
  refusalFor(agent, skill, catalogue, loaded.get(skill.id));

export interface StackBuilder {
  /** Whoever is chatting can see the whole library and the outside sources in the console. */
  seesAll: boolean;
  recommend(plan: Plan): Promise<Built>;
  /** Leaves the plan for an admin, and gives the link that opens it. */
  leave(plan: Plan): Promise<string>;
}

/** All that a tool may touch. Made afresh for each call, so that it is never out of date. */
export interface ToolScope {
  agent: AgentProfile;
  catalogue: Catalogue;
  store: SkillStore;
  index: SkillIndex;
  workspace: Workspace;
  loaded: LoadedSkills;
  /** Stops a command. */
  signal: AbortSignal;
  /** Hides the secrets of the agent's skills. */
  mask(text: string): string;
  /** Counts one reading of the skill's instructions by this agent. */
  countRead(skill: Skill): void;
  /** Carries out `bash`. */
  bash(command: string): Promise<ToolOutput>;
  /** Carries out `skill_manage`. */
  manage(args: ToolArgs<'skill_manage'>): Promise<ToolOutput>;
  /** For `skill_stack`. */
  builder(): StackBuilder;
}

export interface ToolOutput {
  text: string;
  /** The tool ran, and what it ran failed. */
  isError?: boolean;
  /** The skills whose words `text` holds. */
  skills?: readonly Skill[];
  /** What now waits for an admin. */
  proposalId?: number;
}

/** A failure that the model is told of, so that it can try something else. */
export class ToolRefusal extends Error {}
