import { Config, Inject, Singleton } from '@midwayjs/core';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { HubError, type MeaningForm } from '@skillhub/contract';
import { readModelName } from '@skillhub/core';
import { AuditLog } from '../../../platform/audit-log';
import { Database } from '../../../platform/database/database';
import { readBaseUrl, readKey } from '../../../platform/read-endpoint';
import { SecretBox } from '../../../platform/secret-box';
import type { Settings } from '../../../platform/settings';

/** One row while a model is on. */
@Entity('netaclaw_embedding')
export class EmbeddingEntity {
  @PrimaryColumn('int') id!: number;
  @Column('text') model!: string;
  @Column('text', { nullable: true }) url!: string | null;
  @Column('text', { nullable: true }) sealedKey!: string | null;
}

export interface Choice {
  model: string;
  /** None for a model that runs here. */
  url?: string;
  hasKey: boolean;
  /** Decrypts only when called. */
  key(): string;
  /** Differs when anything else does. */
  stamp?: string;
}

/** Which embedding model is on: the environment's, else the stored one. */
@Singleton()
export class ModelChoice {
  @Config('hub') private settings!: Settings;
  @Inject() private database!: Database;
  @Inject() private secrets!: SecretBox;
  @Inject() private audit!: AuditLog;

  async current(): Promise<Choice | undefined> {
    const { embedding } = this.settings;
    if (embedding) return { ...withKey(embedding.apiKey), model: embedding.model, url: embedding.url, stamp: 'given' };
    const [row] = await this.database.read<EmbeddingEntity>('SELECT model, url, sealedKey FROM netaclaw_embedding', []);
    if (!row) return undefined;
    const { model, url, sealedKey } = row;
    const key = () => (sealedKey ? this.secrets.open(sealedKey) : '');
    return { model, url: url ?? undefined, hasKey: !!sealedKey, key, stamp: JSON.stringify([model, url, sealedKey]) };
  }

  /** What the form means. Nothing is stored. */
  async read(form: MeaningForm): Promise<Choice> {
    this.assertOpen();
    if (!form.url?.trim()) return { ...withKey(''), model: readModelName(form.model) };
    const [url, stored] = [readBaseUrl(form.url), await this.current()];
    const key = readKey(form.apiKey, url, stored?.url ? { ...stored, baseUrl: stored.url } : undefined);
    return { ...withKey(key), model: form.model.trim(), url };
  }

  /** No choice turns it off. */
  async save(choice: Choice | undefined, actor: string): Promise<void> {
    this.assertOpen();
    await this.database.transaction(async (manager) => {
      const before = await this.current();
      if (choice) {
        const { model, url = null, hasKey } = choice;
        const row = { id: 1, model, url, sealedKey: hasKey ? this.secrets.seal(choice.key()) : null };
        await manager.upsert(EmbeddingEntity, row, ['id']);
      } else await manager.delete(EmbeddingEntity, { id: 1 });
      const told = choice ?? before;
      const action = choice ? 'embeddings.on' : 'embeddings.off';
      if (told) await this.audit.record(actor, [{ action, subject: told.model, detail: told.url }]);
    });
  }

  private assertOpen(): void {
    if (this.settings.embedding)
      throw new HubError('VALIDATION', 'The model is set by SKILLHUB_EMBEDDING_MODEL.', {
        hint: 'Change or unset that, and restart.',
      });
  }
}

const withKey = (key: string) => ({ hasKey: key !== '', key: () => key });
