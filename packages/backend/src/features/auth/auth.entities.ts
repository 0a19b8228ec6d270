import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { Role } from '@skillhub/contract';
import type { Session } from '../../platform/http/route';

/** A removed user's row stays, so that no later user gets that id and the conversations stored under it. */
@Entity('base_user')
export class UserEntity {
  @PrimaryGeneratedColumn() id!: number;
  @Column('varchar') username!: string;
  /** Null once removed, which frees the name. */
  @Column('varchar', { nullable: true }) nameKey!: string | null;
  @Column('text') passwordHash!: string;
  @Column('varchar') role!: Role;
  @Column('varchar') state!: 'active' | 'disabled' | 'removed';
  @Column('bigint') createTime!: number;
  @Column('bigint', { nullable: true }) lastLoginAt!: number | null;
}

/** A log-in or an API token. */
@Entity('base_token')
export class TokenEntity {
  @PrimaryGeneratedColumn() id!: number;
  /** SHA-256 of the token, so that a copy of the database lets nobody in. */
  @Column('varchar') hash!: string;
  @Column('int') userId!: number;
  @Column('varchar') kind!: Session['kind'];
  @Column('varchar') name!: string;
  @Column('varchar') ending!: string;
  /** The most that it may act as. Its owner's role is a limit too. */
  @Column('varchar') role!: Role;
  @Column('bigint') createTime!: number;
  @Column('bigint', { nullable: true }) expiresAt!: number | null;
  @Column('bigint', { nullable: true }) lastUsedAt!: number | null;
}
