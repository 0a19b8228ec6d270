import { Inject, Singleton } from '@midwayjs/core';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { Database } from './database/database';

@Entity('base_audit')
export class AuditEntity {
  @PrimaryGeneratedColumn() id!: number;
  @Column('bigint') time!: number;
  /** A user's name, `agent <name>`, or `watched folder`. */
  @Column('varchar') actor!: string;
  /** `<thing>.<verb>`, such as `skill.install`. */
  @Column('varchar') action!: string;
  @Column('varchar') subject!: string;
  /** Never a secret, nor a chat's text. */
  @Column('text') detail!: string;
}

export type AuditEntry = Pick<AuditEntity, 'action' | 'subject'> & { detail?: string };

/** Who changed what. Called inside a change's transaction, it is stored or lost with that change. */
@Singleton()
export class AuditLog {
  @Inject() private database!: Database;

  record(actor: string, entries: readonly AuditEntry[]): Promise<void> {
    const time = Date.now();
    const rows = entries.map(({ action, subject, detail = '' }) => ({
      id: null,
      time,
      actor,
      action,
      subject,
      detail,
    }));
    return this.database.insertMany(AuditEntity, rows as unknown as AuditEntity[]);
  }
}
