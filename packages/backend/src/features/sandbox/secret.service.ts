import { Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { HubError, LIMITS, type Readiness } from '@skillhub/contract';
import { isAssigned, isReservedVariable, secretMasker, type AgentProfile, type Skill } from '@skillhub/core';
import { AuditLog } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import { SecretBox } from '../../platform/secret-box';
import { SkillLoaderService } from '../skill/skill-loader.service';

@Entity('netaclaw_secret')
export class SecretEntity {
  @PrimaryColumn('int') skillId!: number;
  @PrimaryColumn('varchar') name!: string;
  @Column('text') sealed!: string;
  @Column('bigint') updateTime!: number;
}

/** With no value if the server's key has changed. */
type Secret = SecretEntity & { value: string | undefined };
type Masker = (text: string) => string;

/** Too long to guess, or to turn up by chance. */
const isLong = ({ value = '' }: Secret) => value.length >= 12;

/** Skills' variables. A value leaves here only for a sandbox. */
@Singleton()
export class SecretService {
  @Inject() private database!: Database;
  @Inject() private box!: SecretBox;
  @Inject() private audit!: AuditLog;
  @Inject() private loader!: SkillLoaderService;
  /** By skill id. */
  values: ReadonlyMap<number, Readonly<Record<string, string>>> = new Map();
  private secrets: Secret[] = [];
  /** Long values that were replaced or removed since the start. Files in workspaces may still hold them. */
  private readonly retired: Secret[] = [];
  private maskers = new WeakMap<object, Masker>();
  private readonly writes = new Mutex();

  async load(): Promise<void> {
    const rows = await this.database.run((manager) => manager.find(SecretEntity));
    this.publish(rows.map((row) => ({ ...row, value: this.open(row.sealed) })));
  }

  describe({ id, manifest }: Skill): Readiness['secrets'] {
    const stored = new Map(this.secrets.filter(({ skillId }) => skillId === id).map((secret) => [secret.name, secret]));
    const declared = manifest.secrets.filter((name) => !isReservedVariable(name));
    return [...new Set([...declared, ...stored.keys()])].map((name) => {
      const secret = stored.get(name);
      return {
        name,
        declared: declared.includes(name),
        state: !secret ? 'unset' : secret.value === undefined ? 'unreadable' : 'set',
        updateTime: secret ? new Date(secret.updateTime).toISOString() : null,
      };
    });
  }

  /** A blank value removes the variable. */
  set(skill: Skill, name: string, typed: string, author: string): Promise<void> {
    if (isReservedVariable(name))
      throw new HubError('VALIDATION', `${name} steers the sandbox itself, so a skill cannot have its own.`);
    // A pasted key often brings a space or a line end. In a value of several lines, they may matter.
    const value = typed.trim().includes('\n') ? typed : typed.trim();
    return this.writes.runExclusive(async () => {
      const old = this.secrets.find((secret) => secret.skillId === skill.id && secret.name === name);
      if (!value && !old) return;
      if (!old && this.secrets.filter(({ skillId }) => skillId === skill.id).length >= LIMITS.skillSecrets)
        throw new HubError('TOO_LARGE', `A skill may have ${LIMITS.skillSecrets} variables.`);
      const row = { skillId: skill.id, name, sealed: this.box.seal(value), updateTime: Date.now() };
      await this.database.transaction(async (manager) => {
        await manager.delete(SecretEntity, { skillId: skill.id, name });
        if (value) await manager.insert(SecretEntity, row);
        await this.audit.record(author, [
          { action: value ? 'secret.set' : 'secret.remove', subject: skill.name, detail: name },
        ]);
      });
      if (old && isLong(old)) this.retired.push(old);
      this.publish(
        [...this.secrets.filter((secret) => secret !== old), ...(value ? [{ ...row, value }] : [])],
        skill.id,
      );
    });
  }

  /** For an agent, other skills' short values are left alone: masking one would confirm a guess at it. */
  masker(agent?: AgentProfile): Masker {
    let masker = this.maskers.get(agent ?? this);
    if (!masker) {
      const own = [...this.retired, ...this.secrets].filter(
        (secret) => !agent || isAssigned(agent, secret.skillId) || isLong(secret),
      );
      masker = secretMasker(own.map(({ name, value = '' }) => [name, value]));
      this.maskers.set(agent ?? this, masker);
    }
    return masker;
  }

  private publish(secrets: Secret[], touched?: number): void {
    const values = new Map<number, Record<string, string>>();
    for (const { skillId, name, value } of secrets)
      if (value !== undefined) values.set(skillId, { ...values.get(skillId), [name]: value });
    [this.secrets, this.values, this.maskers] = [secrets, values, new WeakMap()];
    this.loader.publishSetup(
      { variables: new Map([...values].map(([id, own]) => [id, new Set(Object.keys(own))])) },
      touched,
    );
  }

  private open(sealed: string): string | undefined {
    try {
      return this.box.open(sealed);
    } catch {
      return undefined;
    }
  }
}
