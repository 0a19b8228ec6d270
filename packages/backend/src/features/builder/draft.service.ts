import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type BuilderDraft } from '@skillhub/contract';
import { Database } from '../../platform/database/database';
import { DraftEntity } from './builder.entities';

const describe = (row: DraftEntity): BuilderDraft => ({ ...row, updateTime: new Date(row.updateTime).toISOString() });

/** The plans that agents have left for an admin: the latest of each conversation. */
@Singleton()
export class DraftService {
  @Inject() private database!: Database;

  async save(draft: Omit<DraftEntity, 'updateTime'>): Promise<void> {
    await this.database.run((manager) => manager.upsert(DraftEntity, { ...draft, updateTime: Date.now() }, ['id']));
  }

  async list(): Promise<BuilderDraft[]> {
    const rows = await this.database.run((manager) => manager.find(DraftEntity, { order: { updateTime: 'DESC' } }));
    return rows.map(describe);
  }

  async withId(id: string): Promise<BuilderDraft> {
    const row = await this.database.run((manager) => manager.findOneBy(DraftEntity, { id }));
    if (row) return describe(row);
    throw new HubError('NOT_FOUND', 'There is no such draft.', {
      hint: 'It, or its conversation, may have been deleted.',
    });
  }

  async remove(id: string): Promise<void> {
    await this.database.run((manager) => manager.delete(DraftEntity, { id }));
  }
}
