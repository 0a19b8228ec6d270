import type { GateProblem } from '@skillhub/contract';
import { refusalFor, type AgentProfile } from '../../access/decide-access';
import { explainAccess } from '../../access/explain-access';
import { switchedOff } from '../../access/obstacle-for';
import { graphOf } from '../../dependencies/dependency-graph';
import { showPath } from '../../dependencies/dependency-notes';
import type { Catalogue } from '../../library/catalogue';
import type { Skill } from '../../library/skill';
import { setupNotes } from '../../readiness/setup-notes';
import { nameKey } from '../../skill/skill-name';
import { memberName, namesakeOf, type StackMember } from '../profile/stack';

export type Fault = Pick<GateProblem, 'code' | 'reason'>;

/** Without an agent, a skill is judged as for one that has it, and every tool. */
export interface Judge {
  catalogue: Catalogue;
  agent?: AgentProfile;
}

export const NOT_INSTALLED: Fault = { code: 'missing', reason: 'It is missing: it is not installed.' };

/** Why an installed skill cannot be part of a plan. */
export function faultOf(skill: Skill, { catalogue, agent }: Judge): Fault | undefined {
  const off = switchedOff(skill);
  if (off) return { code: off, reason: explainAccess({ code: off, subjects: [] }) };

  const unmet = setupNotes(skill, catalogue.setup).map(({ message }) => message);
  if (unmet.length) return { code: 'needs-setup', reason: `It is not set up. ${unmet.join(' ')}` };

  const knot = graphOf(catalogue).knotOf(skill);
  if (knot) return { code: 'cycle', reason: `Its dependencies form a cycle: ${showPath(knot.path)}.` };

  if (!skill.manifest.modelInvocable)
    return { code: 'user-only', reason: explainAccess({ code: 'user-only', subjects: [] }) };
  const refusal = agent && refusalFor(agent, skill, catalogue);
  return refusal && { code: refusal.code === 'not-assigned' ? refusal.code : 'tools', reason: explainAccess(refusal) };
}

/** For an active skill that is not installed. */
export function faultOfMember(member: StackMember, catalogue: Catalogue): Fault {
  if (namesakeOf(member, catalogue))
    return {
      code: 'unconfirmed',
      reason: 'A skill of this name has arrived since the stack was saved. An admin has to confirm that it is the one.',
    };
  if (member.skillId === null) return faultOfName(memberName(member, catalogue), catalogue);
  return { code: 'missing', reason: 'It is missing: it was uninstalled, and is in the trash.' };
}

/** For a name that no skill holds. */
export function faultOfName(name: string, catalogue: Catalogue): Fault {
  const claimants = aliasedIn(catalogue).filter(({ manifest }) => nameKey(manifest.name) === nameKey(name));
  if (claimants.length < 2) return NOT_INSTALLED;
  const names = claimants.map((skill) => skill.name).sort();
  return { code: 'ambiguous', reason: `It is ambiguous: several skills call themselves so (${names.join(', ')}).` };
}

const aliased = new WeakMap<Catalogue['byId'], Skill[]>();

function aliasedIn({ byId }: Catalogue): Skill[] {
  let skills = aliased.get(byId);
  skills ??= [...byId.values()].filter(({ name, manifest, trashed }) => !trashed && name !== manifest.name);
  aliased.set(byId, skills);
  return skills;
}
