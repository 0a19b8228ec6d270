import { Inject, Singleton } from '@midwayjs/core';
import { In } from 'typeorm';
import { Database } from '../../platform/database/database';
import { InboxChange } from './inbox-change';
import type { LibraryChange } from './library-change';
import { ProposalEntity, VerdictEntity } from './proposal.entities';

/** Loads and stores the inbox's part of a library change, inside that change's transaction. */
@Singleton()
export class InboxStore {
  @Inject() private database!: Database;

  begin(lastId: number, author: string, time: number): Promise<InboxChange> {
    return this.database.run(async (manager) => {
      const known = await manager.findBy(ProposalEntity, [
        { state: 'pending' },
        { state: 'rejected', kind: In(['update', 'conflict']) },
      ]);
      return new InboxChange(known, await manager.find(VerdictEntity), lastId, author, time);
    });
  }

  save({ inbox, author }: LibraryChange): Promise<void> {
    return this.database.run(async (manager) => {
      await this.database.insertMany(ProposalEntity, inbox.opened);
      for (const [id, state] of inbox.closed)
        await manager.update(ProposalEntity, { id }, { state, decidedBy: author, updateTime: Date.now() });
      for (const [id, seriousFindings] of inbox.recounted)
        await manager.update(ProposalEntity, { id }, { seriousFindings });
      for (const fingerprint of inbox.judged.keys()) await manager.delete(VerdictEntity, { fingerprint });
      await this.database.insertMany(VerdictEntity, [...inbox.judged.values()]);
    });
  }
}
