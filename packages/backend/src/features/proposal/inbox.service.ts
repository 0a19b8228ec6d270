import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type FileConflict, type Proposal, type ProposalDetail, type Widening } from '@skillhub/contract';
import { compareRevisions, type Revision, type Skill } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import { AgentService } from '../agent/agent.service';
import { ContentStore } from '../skill/content-store';
import { ProposalEntity, type ProposalRow } from '../skill/proposal.entities';
import { SkillLoaderService } from '../skill/skill-loader.service';
import type { Arrival } from '../skill/step';
import { UpstreamMerger } from '../skill/upstream-merger';
import { VettingReports } from '../skill/vetting-reports';
import { proposedWidening } from './proposed-widening';

/** What waits for a person, as it is shown. */
@Singleton()
export class InboxService {
  @Inject() private database!: Database;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private contents!: ContentStore;
  @Inject() private merger!: UpstreamMerger;
  @Inject() private reports!: VettingReports;
  @Inject() private agents!: AgentService;

  async pending(): Promise<Proposal[]> {
    const query = { where: { state: 'pending' }, order: { id: 'DESC' } } as const;
    return (await this.database.run((manager) => manager.find(ProposalEntity, query))).map((row) => this.describe(row));
  }

  async withId(id: number): Promise<ProposalEntity> {
    const row = await this.database.run((manager) =>
      manager.createQueryBuilder(ProposalEntity, 'p').addSelect('p.step').where({ id }).getOne(),
    );
    if (!row) throw new HubError('NOT_FOUND', `There is no proposal with id ${id}.`);
    return row;
  }

  async detail(id: number): Promise<ProposalDetail> {
    const row = await this.withId(id);
    const [proposal, proposed] = [this.describe(row), await this.proposed(row)];
    const skill = this.loader.catalogue.byId.get(row.skillId ?? 0);
    const base = skill && row.kind !== 'install' ? await this.contents.revision(skill.id, row.baseRevision) : undefined;
    const arrival = row.kind === 'conflict' ? row.step?.arrival : undefined;
    // A conflict has no result yet, so it shows what changed at the source.
    const earlier = base && arrival ? await this.contents.revision(base.skillId, base.upstreamRevision) : base;
    return {
      ...proposal,
      comparison: compareRevisions(earlier, proposed),
      vetting: proposed ? await this.reports.of(proposed) : null,
      conflicts: skill && arrival && row.state === 'pending' ? await this.conflicts(skill, arrival) : [],
      widening: row.state === 'pending' && !proposal.stale ? await this.widening(row) : [],
    };
  }

  /** For a conflict, that of taking the source's side in each file. */
  async widening(row: ProposalEntity): Promise<Widening[]> {
    const { catalogue } = this.loader;
    const [skill, arrival] = [catalogue.byId.get(row.skillId ?? 0), row.kind === 'conflict' && row.step?.arrival];
    const { step } = skill && arrival ? await this.merger.foresee(skill, arrival) : row;
    return proposedWidening(catalogue, this.agents.all, { ...row, step });
  }

  /** The revision that it would make live. A deletion has none. */
  async proposed({
    kind,
    step,
    skillId,
    baseRevision,
  }: ProposalEntity): Promise<Pick<Revision, 'files' | 'fingerprint' | 'vetting'> | undefined> {
    return kind === 'install' && skillId ? this.contents.revision(skillId, baseRevision) : step?.live;
  }

  private async conflicts(skill: Skill, arrival: Arrival): Promise<FileConflict[]> {
    const merged = await this.merger.merge(skill, arrival);
    const [base, ours] = [
      await this.contents.files(skill.id, skill.upstreamRevision),
      await this.contents.files(skill.id, skill.revision),
    ];
    return ('conflicts' in merged ? merged.conflicts : []).map((conflict) => {
      const [inBase, inOurs, inTheirs] = [base, ours, arrival.revision.files].map((files) =>
        files.find(({ path }) => path === conflict.path),
      );
      return { ...conflict, base: inBase ?? null, ours: inOurs ?? null, theirs: inTheirs ?? null };
    });
  }

  private describe(row: ProposalRow): Proposal {
    const { id, skillId, kind, state, author, agentId, conversation, seriousFindings, decidedBy } = row;
    const { catalogue } = this.loader;
    const skill = catalogue.byId.get(skillId ?? 0);
    const overtaken = skill
      ? skill.trashed !== null || skill.revision !== row.baseRevision
      : catalogue.named(row.name) !== undefined;
    const [stale, createTime] = [state === 'pending' && overtaken, new Date(row.createTime).toISOString()];
    return {
      id,
      skill: skill?.name ?? row.name,
      skillId,
      kind,
      state,
      author,
      agentId,
      conversation,
      seriousFindings,
      heldFor: heldFor(row),
      stale,
      createTime,
      decidedBy,
    };
  }
}

/** A conflict and an agent's write wait whatever they hold. */
function heldFor({ kind, agentId, seriousFindings }: ProposalRow): Proposal['heldFor'] {
  if (kind === 'conflict' || agentId !== null) return null;
  return seriousFindings > 0 ? 'findings' : 'reach';
}
