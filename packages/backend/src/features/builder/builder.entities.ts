import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Plan, Trial } from '@skillhub/contract';

@Entity('netaclaw_trial')
export class TrialEntity {
  @PrimaryColumn('varchar') fingerprint!: string;
  @Column('simple-json') trial!: Trial;
}

@Entity('netaclaw_stack_draft')
export class DraftEntity {
  /** Its conversation's, with which it is deleted. */
  @PrimaryColumn('varchar') id!: string;
  @Column('simple-json') plan!: Plan;
  @Column('int') agentId!: number;
  @Column('text') agent!: string;
  @Column('text', { nullable: true }) user!: string | null;
  @Column('bigint') updateTime!: number;
}
