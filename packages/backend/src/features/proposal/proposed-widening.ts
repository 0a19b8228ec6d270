import type { Widening } from '@skillhub/contract';
import { wideningOf, type Catalogue } from '@skillhub/core';
import type { LiveAgent } from '../agent/agent.service';
import { authored } from '../skill/authoring';
import type { ProposalEntity } from '../skill/proposal.entities';
import { ifAdded, ifStepped } from '../skill/trial';

/** What approving would add in reach, in the library as it is now. */
export function proposedWidening(
  catalogue: Catalogue,
  agents: LiveAgent[],
  { kind, step, name, skillId, agentId }: ProposalEntity,
): Widening[] {
  const skill = catalogue.byId.get(skillId ?? 0);
  if (skill) {
    const patch = kind === 'delete' ? { trashed: 'uninstalled' as const } : { held: 0 };
    return wideningOf(catalogue, agents, step ? ifStepped(catalogue, skill, step) : { ...skill, ...patch });
  }
  if (!step) return [];
  const made = ifAdded(catalogue, name, step.arrival ?? authored(step.live));
  // Its author is given it, and so all that it depends on.
  const given = agents.map((agent) =>
    agent.id === agentId && agent.skills !== '*' ? { ...agent, skills: new Set([...agent.skills, made.id]) } : agent,
  );
  return wideningOf(catalogue, given, made);
}

export function goesBeyond(widening: Widening[], shown: Widening[]): boolean {
  const facts = (lines: Widening[]) =>
    lines.flatMap(({ kind, subject, names }) => [null, ...names].map((name) => JSON.stringify([kind, subject, name])));
  const known = new Set(facts(shown));
  return facts(widening).some((fact) => !known.has(fact));
}
