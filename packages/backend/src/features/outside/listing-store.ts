import { In } from 'typeorm';
import type { Diagnostic, DiscoveredSkill, Licence, Origin, SkillFile } from '@skillhub/contract';
import { sha256, TimeSlicer, type Revision } from '@skillhub/core';
import type { Database } from '../../platform/database/database';
import { BlobTable } from '../skill/blob-table';
import { SubscriptionBlobEntity } from './outside.entities';

const DELETED_AT_ONCE = 200;

/** One line of a subscription's listing. */
export interface Listed {
  origin: Origin;
  role: DiscoveredSkill['role'];
  notices: Diagnostic[];
  licence: Licence | null;
  /** Its folder's. While that stays the same, the folder need not be read again. */
  signature: string;
  revision: Omit<Revision, 'files'>;
  /** The digest of the blob that lists its files, which are too many to hold in memory. */
  files: string;
  /** When the source last gave it, if later refreshes could not fetch it. */
  staleSince?: number;
}

/** All that one subscription stores, by digest: its skills' files, a list of them for each skill, and the listing. */
export class ListingStore extends BlobTable {
  protected readonly entity = SubscriptionBlobEntity;
  protected override readonly owner: { subscriptionId: number };

  constructor(
    protected readonly database: Database,
    subscriptionId: number,
  ) {
    super();
    this.owner = { subscriptionId };
  }

  /** As lines of JSON, which can be parsed in slices. Gives the digest. */
  async saveListing(listing: readonly Listed[], stored: string | undefined): Promise<string> {
    const bytes = Buffer.concat(await inSlices(listing, (listed) => Buffer.from(`${JSON.stringify(listed)}\n`)));
    const digest = sha256(bytes);
    if (digest !== stored) await this.put(new Map([[digest, bytes]]));
    return digest;
  }

  async listing(digest: string): Promise<Listed[]> {
    const lines = String(await this.bytes({ path: 'the listing', sha256: digest })).split('\n');
    return inSlices(lines.slice(0, -1), (line) => JSON.parse(line) as Listed);
  }

  async files({ files, origin }: Listed): Promise<SkillFile[]> {
    return JSON.parse(String(await this.bytes({ path: origin.path, sha256: files }))) as SkillFile[];
  }

  /** Deletes whatever that listing does not name, or everything. In small steps, so that other writers get their turn. */
  async keepOnly(digest?: string, listing: readonly Listed[] = []): Promise<void> {
    const live = new Set([digest]);
    const slicer = new TimeSlicer();
    for (const listed of listing) {
      if (slicer.due) await slicer.pause();
      live.add(listed.files);
      for (const file of await this.files(listed)) live.add(file.sha256);
    }
    const sql = 'SELECT sha256 FROM netaclaw_subscription_blob WHERE subscriptionId = ? AND part = 0';
    const stored = await this.database.read<{ sha256: string }>(sql, [this.owner.subscriptionId]);
    const dead = stored.map((row) => row.sha256).filter((each) => !live.has(each));
    for (let at = 0; at < dead.length; at += DELETED_AT_ONCE) {
      if (slicer.due) await slicer.pause();
      const some = { ...this.owner, sha256: In(dead.slice(at, at + DELETED_AT_ONCE)) };
      await this.database.run((manager) => manager.delete(SubscriptionBlobEntity, some));
    }
  }
}

export async function inSlices<Item, Result>(items: readonly Item[], map: (item: Item) => Result): Promise<Result[]> {
  const [results, slicer] = [new Array<Result>(), new TimeSlicer()];
  for (const item of items) {
    if (slicer.due) await slicer.pause();
    results.push(map(item));
  }
  return results;
}
