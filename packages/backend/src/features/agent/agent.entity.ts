import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

@Entity('netaclaw_agent')
export class AgentEntity {
  @PrimaryGeneratedColumn() id!: number;
  @Column('varchar') name!: string;
  @Column('text') description!: string;
  @Column('text') systemPrompt!: string;
  /** Skills in the trash stay here, so that restoring one restores its assignments. */
  @Column('simple-json') skillIds!: '*' | number[];
  @Column('simple-json', { nullable: true }) alwaysLoadIds!: number[] | null;
  @Column('simple-json', { nullable: true }) alwaysListIds!: number[] | null;
  @Column('simple-json', { nullable: true }) network!: string[] | null;
  @Column('simple-json') tools!: string[];
  @Column('int', { nullable: true }) providerId!: number | null;
  @Column('int', { transformer: { to: Number, from: Boolean } }) autoApprove!: boolean;
  @Column('text', { nullable: true }) app!: string | null;
  @Column('int', { nullable: true }) profileSkillId!: number | null;
  /** It may name a stack that has been deleted. */
  @Column('int', { nullable: true }) stackId!: number | null;
  @Column('int') catalogueBudget!: number;
  @Column('int', { nullable: true }) injectionBudget!: number | null;
  @Column('bigint', { nullable: true }) trashedAt!: number | null;
  @Column('bigint') createTime!: number;
  @Column('bigint') updateTime!: number;
}
