import type { SkillFile, ToolArgs } from '@skillhub/contract';
import type { AgentProfile } from '../access/decide-access';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import type { SkillIndex } from '../search/skill-index';

/** Where the files of skills' live revisions are read from. */
export interface SkillStore {
  files(skill: Skill): Promise<SkillFile[]>;
  /** Nothing if the file is not text. */
  text(file: SkillFile): Promise<string | undefined>;
}

/** All that a tool may touch. Made afresh for each call, so that it is never out of date. */
export interface ToolScope {
  agent: AgentProfile;
  catalogue: Catalogue;
  store: SkillStore;
  index: SkillIndex;
  /** The conversation's own folder. It need not exist yet. */
  workspace: string;
  /** Carries out `skill_manage`. */
  manage(args: ToolArgs<'skill_manage'>): Promise<ToolOutput>;
}

export interface ToolOutput {
  text: string;
  /** The skills whose words `text` holds. */
  skills?: readonly Skill[];
  /** What now waits for an admin. */
  proposalId?: number;
}

/** A failure that the model is told of, so that it can try something else. */
export class ToolRefusal extends Error {}
