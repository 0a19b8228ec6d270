import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { ProviderKind } from '@skillhub/contract';

@Entity('netaclaw_provider')
export class ProviderEntity {
  @PrimaryGeneratedColumn() id!: number;
  @Column('varchar') name!: string;
  @Column('varchar') kind!: ProviderKind;
  @Column('text') baseUrl!: string;
  @Column('text') model!: string;
  @Column('text', { nullable: true }) sealedKey!: string | null;
  @Column('int', { nullable: true }) contextTokens!: number | null;
  @Column('int') isDefault!: number;
}
