import { Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { Broadcaster } from '../../platform/broadcaster';
import { logFault } from '../../platform/report-fault';
import { today } from './days';
import { ALL } from './read-count.entity';
import { ReadStore } from './read-store';
import { ReadTally, withSums } from './read-tally';

const FLUSH_MS = 3000;

/** Counts reads in memory and stores them in batches, so that a read never waits for the database. */
@Singleton()
export class ReadCounter {
  @Inject() private store!: ReadStore;
  @Inject() private broadcaster!: Broadcaster;
  private readonly pending = new ReadTally();
  private readonly writes = new Mutex();
  private timer: NodeJS.Timeout | undefined;

  count(skillId: number, agentId: number): void {
    this.pending.add({ skillId, agentId, day: today(), total: 1 });
    this.flushSoon();
  }

  /** An empty sum for today records that counting had begun. */
  start(): void {
    this.pending.add({ skillId: ALL, agentId: ALL, day: today(), total: 0 });
    void this.flushOrRetry();
  }

  async stop(): Promise<void> {
    await this.flushOrRetry();
    clearTimeout(this.timer);
  }

  /** The store, once it holds every read so far. */
  async settled(): Promise<ReadStore> {
    await this.writes.runExclusive(async () => {
      const counts = this.pending.take();
      try {
        if (counts.length > 0) await this.store.add(withSums(counts));
      } catch (error) {
        for (const count of counts) this.pending.add(count);
        throw error;
      }
    });
    return this.store;
  }

  private flushSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      // Only here, and not after a query's flush: consoles would set each other off.
      void this.flushOrRetry().then((stored) => stored && this.broadcaster.to('operator').emit('reads_changed'));
    }, FLUSH_MS).unref();
  }

  private async flushOrRetry(): Promise<boolean> {
    try {
      await this.settled();
      return true;
    } catch (error) {
      logFault('Storing read counts', error);
      this.flushSoon();
      return false;
    }
  }
}
