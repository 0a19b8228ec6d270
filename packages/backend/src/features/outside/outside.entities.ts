import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { FailureSummary, RepositoryStats } from '@skillhub/contract';
import type { GitSource } from '@skillhub/core';

/** As it was understood, and not as it was typed, which may have held anything. */
export type Address = ({ kind: 'git' } & Omit<GitSource, 'route'>) | { kind: 'well-known'; base: string };

/** What the last good refresh found. */
export interface Reading {
  /** The digest of the blob that lists the skills. */
  listing: string;
  commit: string | null;
  branch: string | null;
  pin: string | null;
  scope: string;
  skillCount: number;
  repositorySkills: number;
  notes: string[];
}

@Entity('netaclaw_subscription')
export class SubscriptionEntity {
  @PrimaryGeneratedColumn() id!: number;
  /** The same for every spelling of one address. */
  @Column('varchar') addressKey!: string;
  @Column('simple-json') address!: Address;
  @Column('simple-json', { nullable: true }) reading!: Reading | null;
  @Column('simple-json', { nullable: true }) failure!: FailureSummary | null;
  @Column('simple-json', { nullable: true }) stats!: RepositoryStats | null;
  @Column('bigint', { nullable: true }) checkedAt!: number | null;
  @Column('bigint', { nullable: true }) lastSuccessAt!: number | null;
}

/** Apart from the library's bytes, so that deleting these can never touch an installed skill. */
@Entity('netaclaw_subscription_blob')
export class SubscriptionBlobEntity {
  @PrimaryColumn('int') subscriptionId!: number;
  @PrimaryColumn('varchar') sha256!: string;
  @PrimaryColumn('int') part!: number;
  @Column('blob') bytes!: Buffer;
}

/** Its one row is there while the admin has opted in. */
@Entity('netaclaw_github')
export class GitHubEntity {
  @PrimaryColumn('int') id!: number;
  @Column('text') server!: string;
  @Column('text', { nullable: true }) sealedToken!: string | null;
}
