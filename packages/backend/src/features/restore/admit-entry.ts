import type { LockEntry } from '@skillhub/contract';
import { describeWidening, reachesAgents, wideningOf, type AgentProfile } from '@skillhub/core';
import type { Arrival, LibraryChange } from '../skill/library-change';
import { fromSource } from '../skill/step';
import { ifAdded } from '../skill/trial';
import { judgeSkill, type Verdict } from './judge-entry';

/** A lock file shows no declarations. So a skill waits if an agent would gain by it, and otherwise its result names them. */
export function admitEntry(
  change: LibraryChange,
  agents: readonly AgentProfile[],
  { name, entry, arrival }: { name: string; entry: LockEntry; arrival: Arrival },
): Verdict {
  const holder = change.named(name);
  if (holder) return { proposalId: change.admitted(holder).proposalId, ...judgeSkill(entry, holder, 'unchanged') };

  const widening = wideningOf(change.before, agents, ifAdded(change.before, name, arrival));
  if (reachesAgents(widening) && !change.inbox.unaccepted(arrival.revision)) {
    const { id } =
      change.inbox
        .of(null)
        .find((other) => other.name === name && other.fingerprint === arrival.revision.fingerprint) ??
      change.inbox.open({ kind: 'restore', skill: name, step: fromSource(arrival) });
    const reason = `It widens what agents can reach, and waits in the inbox for an admin. ${describeWidening(widening)}`;
    return { outcome: 'held', proposalId: id, reason };
  }
  const { skill, proposalId } = change.add(name, arrival);
  const { outcome, reason } = judgeSkill(entry, skill, 'restored');
  return { outcome, proposalId, reason: [reason, describeWidening(widening)].filter(Boolean).join(' ') || undefined };
}
