import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type BuilderDraft } from '@skillhub/contract';
import { Database } from '../../platform/database/database';
import { StackStore } from '../stack/stack-store';
import { DraftEntity } from './builder.entities';

/** The plans that agents have left for an admin: the latest of each conversation. */
@Singleton()
export class DraftService {
  @Inject() private database!: Database;
  @Inject() private stacks!: StackStore;

  async save(draft: Omit<DraftEntity, 'updateTime'>): Promise<void> {
    await this.database.run((manager) => manager.upsert(DraftEntity, { ...draft, updateTime: Date.now() }, ['id']));
  }

  async list(): Promise<BuilderDraft[]> {
    const rows = await this.database.run((manager) => manager.find(DraftEntity, { order: { updateTime: 'DESC' } }));
    return rows.map((row) => this.describe(row));
  }

  async withId(id: string): Promise<BuilderDraft> {
    const row = await this.database.run((manager) => manager.findOneBy(DraftEntity, { id }));
    if (row) return this.describe(row);
    throw new HubError('NOT_FOUND', 'There is no such draft.', {
      hint: 'It, or its conversation, may have been deleted.',
    });
  }

  async remove(id: string): Promise<void> {
    await this.database.run((manager) => manager.delete(DraftEntity, { id }));
  }

  private describe(row: DraftEntity): BuilderDraft {
    // The agent's stack may have been deleted since.
    const stackId = this.stacks.all.find(({ id }) => id === row.plan.stackId)?.id;
    return { ...row, plan: { ...row.plan, stackId }, updateTime: new Date(row.updateTime).toISOString() };
  }
}
