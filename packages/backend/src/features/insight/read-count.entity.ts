import { Column, Entity, PrimaryColumn } from 'typeorm';

/** In any key column, this marks a sum over all skills, all agents or all days. */
export const ALL = 0;

/** The sums are kept beside the counts, so a query reads as many rows as its answer needs, however long the history. */
@Entity('netaclaw_read_count')
export class ReadCountEntity {
  @PrimaryColumn('int') skillId!: number;
  @PrimaryColumn('int') agentId!: number;
  /** Days since 1970, in UTC. */
  @PrimaryColumn('int') day!: number;
  @Column('int') total!: number;
}
