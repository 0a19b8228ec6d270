import { Column, Entity, PrimaryColumn } from 'typeorm';
import type {
  Diagnostic,
  Installer,
  Manifest,
  Origin,
  RevisionCause,
  Vetting,
  SkillFile,
  SkillSource,
  SkillStatus,
  SkillType,
} from '@skillhub/contract';
import type { Skill } from '@skillhub/core';

/** Its one row orders all changes to the library: each locks it, and counts the generation up. */
@Entity('netaclaw_library')
export class LibraryEntity {
  @PrimaryColumn('int') id!: number;
  @Column('bigint') generation!: number;
  @Column('int') lastSkillId!: number;
  @Column('int') lastProposalId!: number;
}

@Entity('netaclaw_skill')
export class SkillEntity implements Skill {
  @PrimaryColumn('int') id!: number;
  @Column('varchar') name!: string;
  @Column('text', { nullable: true }) label!: string | null;
  @Column('int') held!: number;
  @Column('int', { nullable: true }) ownerAgentId!: number | null;
  @Column('int') status!: SkillStatus;
  @Column('simple-json') origin!: Origin;
  @Column('int') revision!: number;
  @Column('varchar') fingerprint!: string;
  @Column('simple-json') manifest!: Manifest;
  @Column('simple-json') diagnostics!: Diagnostic[];
  @Column('int') upstreamRevision!: number;
  @Column('varchar') upstreamFingerprint!: string;
  @Column('simple-json') notices!: Diagnostic[];
  @Column('varchar', { nullable: true }) trashed!: Skill['trashed'];
  @Column('bigint') installedAt!: number;
  @Column('bigint') updateTime!: number;

  // The rest follows from the above. It is written for the unique index and for people who query the table.
  /** Null in the trash, which frees the name. */
  @Column('varchar', { select: false, nullable: true }) nameKey!: string | null;
  @Column('text', { select: false }) description!: string;
  @Column('varchar', { select: false }) skillType!: SkillType;
  @Column('simple-json', { select: false }) tags!: string[];
  @Column('text', { select: false, nullable: true }) version!: string | null;
  @Column('varchar', { select: false }) source!: SkillSource;
  @Column('text', { select: false, nullable: true }) sourceUrl!: string | null;
  @Column('simple-json', { select: false }) installSpec!: Installer[];
  @Column('simple-json', { select: false }) metadata!: Manifest['metadata'];
  @Column('bigint', { select: false }) createTime!: number;
}

/** Written once and never changed. */
@Entity('netaclaw_revision')
export class RevisionEntity {
  @PrimaryColumn('int') skillId!: number;
  /** From 1, within the skill. */
  @PrimaryColumn('int') revision!: number;
  @Column('varchar') fingerprint!: string;
  @Column('simple-json') files!: SkillFile[];
  @Column('simple-json') vetting!: Vetting;
  /** The source's revision that it is based on, which may be itself. */
  @Column('int') upstreamRevision!: number;
  @Column('varchar') cause!: RevisionCause;
  @Column('varchar') author!: string;
  /** The revision that it grew from. */
  @Column('int', { nullable: true }) parent!: number | null;
  @Column('simple-json') origin!: Origin;
  @Column('bigint') createTime!: number;
}

/** A file's bytes, stored once however many revisions hold them, in parts that fit a MySQL packet. */
@Entity('netaclaw_blob')
export class BlobEntity {
  @PrimaryColumn('varchar') sha256!: string;
  @PrimaryColumn('int') part!: number;
  @Column('blob') bytes!: Buffer;
}
