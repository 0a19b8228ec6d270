import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Finding, Proposal, ProposalKind, ProposalState } from '@skillhub/contract';
import type { Step } from './step';

/** A change that waits for a person. What it proposes never changes, so an approval is of the bytes that were shown. */
@Entity('netaclaw_proposal')
export class ProposalEntity {
  @PrimaryColumn('int') id!: number;
  @Column('varchar') kind!: ProposalKind;
  @Column('varchar') state!: ProposalState;
  /** Null for a skill that does not exist yet. */
  @Column('int', { nullable: true }) skillId!: number | null;
  @Column('varchar') name!: string;
  @Column('int') baseRevision!: number;
  /** Of the source's revision, if there is one; and of what would go live. */
  @Column('varchar') fingerprint!: string;
  @Column('varchar') liveFingerprint!: string;
  @Column('int') seriousFindings!: number;
  /** Null for `install` and `delete`. For a `conflict`, `live` is the source's revision. */
  @Column('simple-json', { select: false }) step!: Step | null;
  @Column('varchar') author!: string;
  @Column('int', { nullable: true }) agentId!: number | null;
  @Column('simple-json') conversation!: Proposal['conversation'];
  @Column('varchar', { nullable: true }) decidedBy!: string | null;
  @Column('bigint') createTime!: number;
  @Column('bigint') updateTime!: number;
}

export type ProposalRow = Omit<ProposalEntity, 'step'>;

export interface Review {
  model: string;
  time: number;
  unread: string[];
  findings: Finding[];
}

/** What people and models have said of one fingerprint, whichever skill has it. */
@Entity('netaclaw_verdict')
export class VerdictEntity {
  @PrimaryColumn('varchar') fingerprint!: string;
  @Column('simple-json') acceptance!: { by: string; time: number } | null;
  @Column('simple-json') review!: Review | null;
}
