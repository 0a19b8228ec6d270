import { Inject, Singleton } from '@midwayjs/core';
import { HubError } from '@skillhub/contract';
import { AuditLog, type AuditEntry } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import { describeAddress } from './address';
import { ListingStore } from './listing-store';
import { SubscriptionEntity, type Address } from './outside.entities';

/** The subscriptions' rows, served from memory. */
@Singleton()
export class SubscriptionStore {
  @Inject() private database!: Database;
  @Inject() private audit!: AuditLog;
  private readonly rows = new Map<number, SubscriptionEntity>();

  get all(): SubscriptionEntity[] {
    return [...this.rows.values()];
  }

  async load(): Promise<void> {
    const rows = await this.database.run((manager) => manager.find(SubscriptionEntity, { order: { id: 'ASC' } }));
    for (const row of rows) this.rows.set(row.id, row);
    // A stop may have come between the removal of a row and that of its bytes.
    const sql = 'SELECT DISTINCT subscriptionId AS id FROM netaclaw_subscription_blob';
    for (const { id } of await this.database.read<{ id: number }>(sql, []))
      if (!this.rows.has(id)) await this.blobsOf(id).keepOnly();
  }

  /** The row stays current, since it is changed in place. */
  find(id: number): SubscriptionEntity {
    const row = this.rows.get(id);
    if (!row) throw new HubError('NOT_FOUND', `There is no subscription ${id}.`);
    return row;
  }

  blobsOf(id: number): ListingStore {
    return new ListingStore(this.database, id);
  }

  async add(address: Address, addressKey: string, actor: string): Promise<SubscriptionEntity> {
    const unread = { reading: null, failure: null, stats: null, checkedAt: null, lastSuccessAt: null };
    const row = await this.database.transaction(async (manager) => {
      await this.record(actor, address, { action: 'subscription.add' });
      return manager.save(SubscriptionEntity, { address, addressKey, ...unread });
    });
    this.rows.set(row.id, row);
    return row;
  }

  async update(
    row: SubscriptionEntity,
    fields: Partial<SubscriptionEntity>,
    told?: { actor: string } & Omit<AuditEntry, 'subject'>,
  ): Promise<void> {
    await this.database.transaction(async (manager) => {
      await manager.update(SubscriptionEntity, { id: row.id }, fields);
      if (told) await this.record(told.actor, row.address, told);
    });
    Object.assign(row, fields);
  }

  /** Its bytes are the caller's to delete next. */
  async remove(row: SubscriptionEntity, actor: string): Promise<void> {
    await this.database.transaction(async (manager) => {
      await manager.delete(SubscriptionEntity, { id: row.id });
      await this.record(actor, row.address, { action: 'subscription.delete' });
    });
    this.rows.delete(row.id);
  }

  private record(actor: string, address: Address, { action, detail }: Omit<AuditEntry, 'subject'>): Promise<void> {
    const { title, url } = describeAddress(address);
    return this.audit.record(actor, [{ action, subject: title, detail: detail ?? url }]);
  }
}
