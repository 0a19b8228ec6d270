import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { Role } from '@skillhub/contract';

@Entity('base_user')
export class UserEntity {
  @PrimaryGeneratedColumn() id!: number;
  @Column('varchar') username!: string;
  @Column('varchar') nameKey!: string;
  @Column('text') passwordHash!: string;
  @Column('varchar') role!: Role;
  @Column('bigint') createTime!: number;
}

@Entity('base_token')
export class TokenEntity {
  /** SHA-256 of the token, so that a copy of the database lets nobody in. */
  @PrimaryColumn('varchar') hash!: string;
  @Column('int') userId!: number;
  @Column('bigint') expiresAt!: number;
}
