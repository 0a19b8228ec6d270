import { isAssigned, type AgentProfile } from '../../access/agent-profile';
import type { Catalogue } from '../../library/catalogue';
import { sourceKey, type Skill } from '../../library/skill';
import { namesakeOf, type Stack } from './stack';

/**
 * The names of the stack's missing skills that have arrived and need no admin's word: the very skill has been installed
 * again, or none of `agents`, which have the stack, would gain anything. What an agent wrote always needs one.
 */
export function safeArrivals({ members }: Stack, agents: readonly AgentProfile[], catalogue: Catalogue): string[] {
  return members.flatMap((member) => {
    const skill = namesakeOf(member, catalogue);
    if (!skill || skill.ownerAgentId !== null) return [];
    const former = catalogue.byId.get(member.skillId ?? -1);
    const isSafe = (former && isAgain(former, skill)) || agents.every((agent) => isAssigned(agent, skill.id));
    return isSafe ? skill.name : [];
  });
}

function isAgain({ fingerprint, origin }: Skill, now: Skill): boolean {
  const isFetched = origin.source === 'git' || origin.source === 'github';
  const isSamePlace = isFetched && sourceKey(origin) === sourceKey(now.origin) && origin.path === now.origin.path;
  return isSamePlace || fingerprint === now.fingerprint;
}
