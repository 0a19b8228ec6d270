import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { isAssigned, type AgentProfile } from './agent-profile';
import { obstacleFor, type Verdict } from './obstacle-for';
import { reachOf } from './reach-of';

export type { AgentProfile, Verdict };

/**
 * The one way out: why the agent may not see the skill, or nothing if it may.
 * The prompt, every tool, the sandbox, search, chat history and the console's explanation all ask here, on every call.
 * `invoked` says that a person called for the skill by name, which lifts `disable-model-invocation` and nothing else.
 */
export function refusalFor(
  agent: AgentProfile,
  skill: Skill,
  catalogue: Catalogue,
  invoked = false,
): Verdict | undefined {
  const isWithinReach =
    !skill.trashed && (isAssigned(agent, skill.id) || reachOf(agent, catalogue).grants.has(skill.id));
  return isWithinReach ? obstacleFor(agent, skill, catalogue.setup, invoked) : { code: 'not-assigned', subjects: [] };
}
