import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('netaclaw_git_connection')
export class GitConnectionEntity {
  @PrimaryColumn('varchar') scope!: string;
  @Column('text') username!: string;
  /** At most one of these two is set. */
  @Column('text', { nullable: true }) sealedToken!: string | null;
  @Column('text', { nullable: true }) sealedKey!: string | null;
  @Column('text') publicKey!: string;
  @Column('text') sshAddress!: string;
  @Column('text', { nullable: true }) hostKey!: string | null;
  /** The whole URL, which may hold a password. `proxy` is the part that may be shown. */
  @Column('text', { nullable: true }) sealedProxy!: string | null;
  @Column('text') proxy!: string;
  @Column('text') mirror!: string;
  @Column('text') ca!: string;
}

export const blankConnection = (scope: string): GitConnectionEntity => ({
  scope,
  username: '',
  sealedToken: null,
  sealedKey: null,
  publicKey: '',
  sshAddress: '',
  hostKey: null,
  sealedProxy: null,
  proxy: '',
  mirror: '',
  ca: '',
});
