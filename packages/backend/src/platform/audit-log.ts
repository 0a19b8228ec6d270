import { Inject, Singleton } from '@midwayjs/core';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { nameKey, shorten } from '@skillhub/core';
import { Database } from './database/database';

/** The actors that are not people. No user may take one of these names, or one that starts with `agent `. */
export const ACTORS = { folder: 'watched folder', command: 'command line', server: 'server', stranger: 'anonymous' };

const SUBJECT_CHARS = 500;
const DETAIL_CHARS = 4000;

@Entity('base_audit')
export class AuditEntity {
  @PrimaryGeneratedColumn() id!: number;
  @Column('bigint') time!: number;
  /** A user's name, `agent <name>`, or one of `ACTORS`. */
  @Column('varchar') actor!: string;
  /** `<thing>.<verb>`, such as `skill.install`. */
  @Column('varchar') action!: string;
  @Column('varchar') subject!: string;
  /** Never a secret, nor a chat's text. */
  @Column('text') detail!: string;
  /** What a search reads: the rest in lower case, which the two databases would each fold differently. */
  @Column('text') words!: string;
}

export type AuditEntry = Pick<AuditEntity, 'action' | 'subject'> & { detail?: string };

/** Who changed what. Called inside a change's transaction, it is stored or lost with that change. */
@Singleton()
export class AuditLog {
  @Inject() private database!: Database;

  record(actor: string, entries: readonly AuditEntry[]): Promise<void> {
    const time = Date.now();
    const rows = entries.map(({ action, ...entry }) => {
      const [subject, detail] = [fit(entry.subject, SUBJECT_CHARS), fit(entry.detail ?? '', DETAIL_CHARS)];
      return {
        id: null,
        time,
        actor,
        action,
        subject,
        detail,
        words: nameKey(`${actor} ${action} ${subject} ${detail}`),
      };
    });
    return this.database.insertMany(AuditEntity, rows as unknown as AuditEntity[]);
  }
}

const fit = (text: string, chars: number) => shorten(text, chars).replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');
