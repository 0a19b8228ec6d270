import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { OutsideSearch, StackRecord } from '@skillhub/contract';
import type { Stack } from '@skillhub/core';

@Entity('netaclaw_stack')
export class StackEntity implements Stack {
  @PrimaryGeneratedColumn() id!: number;
  @Column('varchar') name!: string;
  @Column('int') revision!: number;
  @Column('simple-json') members!: Stack['members'];
  @Column('simple-json') routes!: Stack['routes'];
  @Column('varchar') outsideSearch!: OutsideSearch;
  @Column('simple-json', { nullable: true }) record!: StackRecord | null;
  @Column('bigint', { nullable: true }) trashedAt!: number | null;
  @Column('bigint') createTime!: number;
  @Column('bigint') updateTime!: number;
}

export type LiveStack = Readonly<StackEntity>;
