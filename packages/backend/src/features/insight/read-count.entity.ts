import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('netaclaw_read_count')
export class ReadCountEntity {
  @PrimaryColumn('int') skillId!: number;
  @PrimaryColumn('int') agentId!: number;
  /** Days since 1970, in UTC. */
  @PrimaryColumn('int') day!: number;
  @Column('int') total!: number;
}
