import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type Proposal, type ToolArgs } from '@skillhub/contract';
import {
  applyEdits,
  editsFor,
  findSkill,
  folderOf,
  mergeTrees,
  nameKey,
  type FileContent,
  prepareRevision,
  PROFILE_FILE,
  type Revision,
  type Skill,
  type ToolOutput,
  wideningOf,
} from '@skillhub/core';
import { AgentService, type LiveAgent } from '../agent/agent.service';
import { firstFault, prepareNew, refuseFault, refuseOtherName, refuseTaken, usableName } from '../skill/authoring';
import { ContentStore } from '../skill/content-store';
import type { LibraryChange } from '../skill/library-change';
import type { ProposalEntity } from '../skill/proposal.entities';
import { SkillRegistryService } from '../skill/skill-registry.service';
import type { Step } from '../skill/step';
import { ifStepped } from '../skill/trial';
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
  @Inject() private agents!: AgentService;

  manage(args: ToolArgs<'skill_manage'>, writer: Writer): Promise<ToolOutput> {
    const { agent, conversation } = writer;
    if (!agent.id) throw new HubError('VALIDATION', 'An agent must be saved before it can propose anything.');
    return this.registry.change(`agent ${agent.name}`, async (change) => {
      const name = usableName(args.name);
      const isNew =
        args.action === 'create' || (!change.named(name) && (await this.earlier(change, name, writer)) !== undefined);
      if (isNew) refuseTaken(change, name);
      const skill = isNew ? undefined : findSkill(name, { agent, catalogue: change.before, loaded: new Map() });
      const earlier = await this.earlier(change, skill ?? name, writer);
      const live = args.action === 'delete' ? undefined : await this.prepare(args, name, skill, earlier);
      for (const from of [skill?.fingerprint, earlier?.liveFingerprint])
        if (from && live) change.inbox.inherit(from, live);

      if (earlier) change.inbox.close(earlier, 'superseded');
      if (!skill && !live) return { text: `Your proposal of "${name}" is withdrawn.` };
      if (skill && live?.fingerprint === skill.fingerprint) return { text: `That leaves "${skill.name}" as it is.` };
      const step = live && { cause: 'agent' as const, live };
      const isClean = !live || live.vetting.findings.length + change.inbox.unaccepted(live) === 0;
      const isTrusted = skill && agent.autoApprove && skill.ownerAgentId === agent.id && isClean;
      if (isTrusted && !(await this.touchesReach(change, skill, step))) {
        if (step) change.revise(skill, step);
        else change.patch(skill, { trashed: 'uninstalled' });
        return { text: step ? `"${skill.name}" is changed.` : `"${skill.name}" is in the trash.` };
      }

      if (change.inbox.pending.filter(({ agentId }) => agentId === agent.id).length >= MAX_PENDING)
        throw new HubError(
          'TOO_LARGE',
          `You already have ${MAX_PENDING} proposals waiting. An admin must answer those first.`,
        );
      const kind = !skill ? 'create' : step ? 'edit' : 'delete';
      const { id } = change.inbox.open({ kind, skill: skill ?? name, step, agentId: agent.id, conversation });
      return waiting(name, id, isTrusted ? ', because it bears on which skills agents get' : '');
    });
  }

  /** Whether the step, or with none the skill's removal, widens reach or changes a profile in any way. */
  private async touchesReach({ before }: LibraryChange, skill: Skill, step: Step | undefined): Promise<boolean> {
    const [was, now] = [await this.contents.files(skill.id, skill.revision), step?.live.files ?? []].map(
      (files) => files.find(({ path }) => path === PROFILE_FILE)?.sha256,
    );
    const after: Skill = step ? ifStepped(before, skill, step) : { ...skill, trashed: 'uninstalled' };
    return was !== now || wideningOf(before, this.agents.all, after).length > 0;
  }

  /** This writer's pending proposal for the skill. */
  private async earlier(
    change: LibraryChange,
    about: Skill | string,
    { agent, conversation }: Writer,
  ): Promise<ProposalEntity | undefined> {
    const same =
      typeof about === 'string'
        ? change.inbox.of(null).filter(({ name }) => nameKey(name) === nameKey(about))
        : change.inbox.of(about);
    const own = same.find(
      (proposal) => proposal.agentId === agent.id && proposal.conversation?.id === conversation?.id,
    );
    return own && this.inbox.withId(own.id);
  }

  /** The skill with this writer's earlier changes, which are carried over anything that has happened to it since. */
  private async baseFor(skill: Skill | undefined, earlier: ProposalEntity | undefined): Promise<FileContent[]> {
    const live = skill ? await this.contents.tree(skill.id, skill.revision) : [];
    if (!earlier?.step) return live;
    const base = skill ? await this.contents.tree(skill.id, earlier.baseRevision) : [];
    const { files, conflicts } = mergeTrees(base, await this.contents.load(earlier.step.live.files), live);
    if (conflicts.length === 0) return files;
    throw new HubError('REVISION_CONFLICT', `The skill has changed where your proposal ${earlier.id} changes it.`, {
      hint: 'An admin must reject that proposal. Then read the skill again.',
    });
  }

  private async prepare(
    args: ToolArgs<'skill_manage'>,
    name: string,
    skill: Skill | undefined,
    earlier: ProposalEntity | undefined,
  ): Promise<Revision> {
    const base = await this.baseFor(skill, earlier);
    const tree = applyEdits(base, editsFor(args, base));
    const { revision, contents } = skill
      ? await prepareRevision(folderOf(skill.origin, skill.name), tree)
      : await prepareNew(name, tree);
    if (skill) {
      refuseFault(firstFault(revision.diagnostics, skill.diagnostics));
      refuseOtherName(revision, skill.manifest.name);
    }
    await this.contents.put(contents);
    return revision;
  }
}

const waiting = (name: string, proposalId: number, why: string): ToolOutput => ({
  text: `Proposal ${proposalId} for "${name}" now waits for an admin's approval${why}. Nothing has changed yet.`,
  proposalId,
});
