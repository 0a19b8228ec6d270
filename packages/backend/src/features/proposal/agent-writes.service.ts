import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type Proposal, type ToolArgs } from '@skillhub/contract';
import {
  applyEdits,
  editsFor,
  findSkill,
  folderOf,
  nameKey,
  prepareRevision,
  type Revision,
  type Skill,
  type ToolOutput,
} from '@skillhub/core';
import type { LiveAgent } from '../agent/agent.service';
import { firstFault, prepareNew, refuseFault, refuseOtherName, refuseTaken, usableName } from '../skill/authoring';
import { ContentStore } from '../skill/content-store';
import type { LibraryChange } from '../skill/library-change';
import type { ProposalEntity } from '../skill/proposal.entities';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { InboxService } from './inbox.service';

const MAX_PENDING = 50;

interface Writer {
  agent: LiveAgent;
  conversation: Proposal['conversation'];
}

/** `skill_manage`. An agent's write is a proposal; its further writes to that skill in that chat add to it. */
@Singleton()
export class AgentWritesService {
  @Inject() private registry!: SkillRegistryService;
  @Inject() private contents!: ContentStore;
  @Inject() private inbox!: InboxService;

  manage(args: ToolArgs<'skill_manage'>, writer: Writer): Promise<ToolOutput> {
    const { agent, conversation } = writer;
    if (!agent.id) throw new HubError('VALIDATION', 'An agent must be saved before it can propose anything.');
    return this.registry.change(`agent ${agent.name}`, async (change) => {
      const name = usableName(args.name);
      const isNew =
        args.action === 'create' || (!change.named(name) && (await this.earlier(change, name, writer)) !== undefined);
      if (isNew) refuseTaken(change, name);
      const skill = isNew ? undefined : findSkill(name, { agent, catalogue: change.before });
      const earlier = await this.earlier(change, skill ?? name, writer);
      const live = args.action === 'delete' ? undefined : await this.prepare(args, name, skill, earlier?.step?.live);

      if (earlier) change.inbox.close(earlier, 'superseded');
      if (!skill && !live) return { text: `Your proposal of "${name}" is withdrawn.` };
      if (skill && live?.fingerprint === skill.fingerprint) return { text: `That leaves "${skill.name}" as it is.` };
      const step = live && { cause: 'agent' as const, live };
      if (skill && agent.autoApprove && skill.ownerAgentId === agent.id && !live?.vetting.findings.length) {
        const held = step
          ? change.revise(skill, step).proposalId
          : void change.patch(skill, { trashed: 'uninstalled' });
        return held
          ? waiting(skill.name, held)
          : { text: step ? `"${skill.name}" is changed.` : `"${skill.name}" is in the trash.` };
      }

      if (change.inbox.pending.filter(({ agentId }) => agentId === agent.id).length >= MAX_PENDING)
        throw new HubError(
          'TOO_LARGE',
          `You already have ${MAX_PENDING} proposals waiting. An admin must answer those first.`,
        );
      const kind = !skill ? 'create' : step ? 'edit' : 'delete';
      return waiting(name, change.inbox.open({ kind, skill: skill ?? name, step, agentId: agent.id, conversation }).id);
    });
  }

  /** This writer's pending proposal for the skill as it is now. */
  private async earlier(
    change: LibraryChange,
    about: Skill | string,
    { agent, conversation }: Writer,
  ): Promise<ProposalEntity | undefined> {
    const same =
      typeof about === 'string'
        ? change.inbox.of(null).filter(({ name }) => nameKey(name) === nameKey(about))
        : change.inbox.of(about).filter(({ baseRevision }) => baseRevision === about.revision);
    const own = same.find(
      (proposal) => proposal.agentId === agent.id && proposal.conversation?.id === conversation?.id,
    );
    return own && this.inbox.withId(own.id);
  }

  private async prepare(
    args: ToolArgs<'skill_manage'>,
    name: string,
    skill: Skill | undefined,
    proposed: Revision | undefined,
  ): Promise<Revision> {
    const base = await this.contents.load(
      proposed?.files ?? (skill ? await this.contents.files(skill.id, skill.revision) : []),
    );
    const tree = applyEdits(base, editsFor(args, base));
    const { revision, contents } = skill
      ? prepareRevision(folderOf(skill.origin, skill.name), tree)
      : prepareNew(name, tree);
    if (skill) {
      refuseFault(firstFault(revision.diagnostics, skill.diagnostics));
      refuseOtherName(revision, skill.manifest.name);
    }
    await this.contents.put(contents);
    return revision;
  }
}

const waiting = (name: string, proposalId: number): ToolOutput => ({
  text: `Proposal ${proposalId} for "${name}" now waits for an admin's approval. Nothing has changed yet.`,
  proposalId,
});
