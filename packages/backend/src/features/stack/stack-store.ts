import { Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { IsNull } from 'typeorm';
import { HubError } from '@skillhub/contract';
import { Broadcaster } from '../../platform/broadcaster';
import { Database } from '../../platform/database/database';
import { AgentService } from '../agent/agent.service';
import { StackEntity, type LiveStack } from './stack.entity';

export const noSuchStack = (id: number) =>
  new HubError('NOT_FOUND', `There is no stack with id ${id}.`, { hint: 'It may have been deleted.' });

/** The committed stacks, held in memory since every chat turn reads one. */
@Singleton()
export class StackStore {
  @Inject() private database!: Database;
  @Inject() private agents!: AgentService;
  @Inject() private broadcaster!: Broadcaster;
  private stacks = new Map<number, LiveStack>();
  private readonly loads = new Mutex();
  private readonly listeners: (() => void)[] = [];

  /** Serves what has been committed. Never call it inside a transaction. A stack that did not change stays the same object. */
  load(): Promise<void> {
    return this.loads.runExclusive(async () => {
      const rows = await this.committed();
      const same = (row: LiveStack, held = this.stacks.get(row.id)) => (held?.revision === row.revision ? held : row);
      this.stacks = new Map(rows.map((row) => [row.id, same(row)]));
      this.agents.useStacks(this.stacks);
      for (const listener of this.listeners) listener();
      this.broadcaster.to('operator').emit('stacks_changed');
    });
  }

  /** From the database, which inside a change may be ahead of `all`. */
  committed(): Promise<LiveStack[]> {
    return this.database.run((manager) =>
      manager.find(StackEntity, { where: { trashedAt: IsNull() }, order: { id: 'DESC' } }),
    );
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Newest first. */
  get all(): LiveStack[] {
    return [...this.stacks.values()];
  }

  withId(id: number): LiveStack {
    const stack = this.stacks.get(id);
    if (!stack) throw noSuchStack(id);
    return stack;
  }
}
