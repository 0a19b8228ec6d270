import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type Resolution } from '@skillhub/contract';
import { firstError, folderOf, prepareRevision, resolveConflicts, type Skill } from '@skillhub/core';
import { AgentService } from '../agent/agent.service';
import { authored, refuseFault, refuseTaken } from '../skill/authoring';
import { ContentStore } from '../skill/content-store';
import type { LibraryChange } from '../skill/library-change';
import type { ProposalEntity } from '../skill/proposal.entities';
import { refuseStale } from '../skill/skill-editor.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { fromSource } from '../skill/step';
import { UpstreamMerger } from '../skill/upstream-merger';
import { InboxService } from './inbox.service';
import { goesBeyond, proposedWidening } from './proposed-widening';

/** An admin's answers to proposals. Each is checked again against the library as it is at that moment. */
@Singleton()
export class DecisionService {
  @Inject() private registry!: SkillRegistryService;
  @Inject() private inbox!: InboxService;
  @Inject() private contents!: ContentStore;
  @Inject() private merger!: UpstreamMerger;
  @Inject() private agents!: AgentService;

  /** Approving also accepts the serious findings of exactly the bytes that go live. */
  async approve(id: number, admin: string): Promise<void> {
    const made = await this.decide(id, admin, async (change, proposal) => {
      const { kind, step, name, agentId, author } = proposal;
      if (kind === 'conflict')
        throw new HubError('UNRESOLVED', 'A conflict cannot be approved as it is.', {
          hint: 'Resolve each of its files.',
        });
      change.inbox.close(proposal, 'approved');
      const proposed = await this.inbox.proposed(proposal);
      if (proposed && change.inbox.unaccepted(proposed)) change.inbox.accept(name, proposed.fingerprint);

      if ((kind === 'create' || kind === 'restore') && step) {
        refuseTaken(change, name);
        return change.add(name, step.arrival ?? authored(step.live), { ownerAgentId: agentId, author }).skill;
      }
      const skill = subjectOf(change, proposal);
      if (step) await this.merger.leavingFolder(change, skill, change.revise(skill, { author, ...step }));
      else change.patch(skill, kind === 'delete' ? { trashed: 'uninstalled' } : { held: 0 });
      return undefined;
    });
    if (made?.ownerAgentId && this.agents.all.some((agent) => agent.id === made.ownerAgentId))
      await this.agents.assign(made.ownerAgentId, [made.name]);
  }

  /** A skill that is held goes to the trash. */
  reject(id: number, admin: string): Promise<void> {
    return this.decide(id, admin, (change, proposal) => {
      change.inbox.close(proposal, 'rejected');
      if (proposal.kind === 'install') change.patch(subjectOf(change, proposal), { trashed: 'uninstalled' });
    });
  }

  /** The result is vetted like any other, and is held in its turn for findings, or for more reach than the conflict showed. */
  resolve(id: number, resolutions: Resolution[], admin: string) {
    return this.decide(id, admin, async (change, proposal) => {
      const arrival = proposal.kind === 'conflict' ? proposal.step?.arrival : undefined;
      if (!arrival)
        throw new HubError('VALIDATION', 'That proposal is not a conflict.', { hint: 'Approve or reject it.' });
      const skill = subjectOf(change, proposal);
      let live = await this.merger.merge(skill, arrival);
      if ('conflicts' in live) {
        const prepared = await prepareRevision(
          folderOf(arrival.origin, skill.name),
          resolveConflicts(live, resolutions),
        );
        refuseFault(firstError(prepared.revision.diagnostics));
        await this.contents.put(prepared.contents);
        live = prepared.revision;
      }
      const step = { ...fromSource(arrival, live), resolved: true };
      change.inbox.inherit(proposal.liveFingerprint, live);
      change.inbox.inherit(skill.fingerprint, live);
      const widening = proposedWidening(change.before, this.agents.all, { ...proposal, step });
      const unseen = widening.length > 0 && goesBeyond(widening, await this.inbox.widening(proposal));
      // If the result is held, the conflict stays open until that is approved.
      if (!unseen && !change.inbox.unaccepted(live)) change.inbox.close(proposal, 'approved');
      const { proposalId } = change.revise(skill, step, unseen);
      return { outcome: proposalId ? ('held' as const) : ('merged' as const), proposalId };
    });
  }

  private decide<Result>(
    id: number,
    admin: string,
    act: (change: LibraryChange, proposal: ProposalEntity) => Result | Promise<Result>,
  ) {
    return this.registry.change(admin, async (change) => {
      const proposal = await this.inbox.withId(id);
      if (proposal.state !== 'pending')
        throw new HubError('PROPOSAL_CLOSED', `That proposal was already ${proposal.state}.`, {
          hint: 'See the inbox for what still waits.',
        });
      return act(change, proposal);
    });
  }
}

function subjectOf(change: LibraryChange, { skillId, name, baseRevision }: ProposalEntity): Skill {
  const skill = change.before.byId.get(skillId ?? 0);
  if (!skill || skill.trashed)
    throw new HubError('SKILL_NOT_FOUND', `"${name}" is in the trash.`, { hint: 'Restore it first, or reject this.' });
  refuseStale(skill, baseRevision);
  return skill;
}
