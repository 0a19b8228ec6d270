import { Inject, Singleton } from '@midwayjs/core';
import type { EntityManager } from 'typeorm';
import { AuditLog, type AuditEntry } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import type { Session } from '../../platform/http/route';
import { logFault } from '../../platform/report-fault';
import { SessionService } from './session.service';
import { SocketGuard } from './socket-guard';

const POLL_MS = 500;

type Work<Result> = (manager: EntityManager, record: (entry: AuditEntry) => Promise<void>) => Promise<Result>;

/**
 * The one way to change users and tokens. Changes take turns on one row of the database, and count up its generation,
 * which is how a server learns of those made by a command or by another server.
 */
@Singleton()
export class AccessLedger {
  @Inject() private database!: Database;
  @Inject() private audit!: AuditLog;
  @Inject() private sessions!: SessionService;
  @Inject() private sockets!: SocketGuard;
  private seen: number | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** For what only adds access, and so outdates no session. `by` is a caller, or the name of another actor. */
  grant<Result>(by: Session | string, work: Work<Result>): Promise<Result> {
    return this.inTurn(by, 0, work);
  }

  /** By the time this resolves, the change holds for every token and open socket of this server. */
  async change<Result>(by: Session | string, work: Work<Result>): Promise<Result> {
    const result = await this.inTurn(by, 1, work);
    await this.enforce();
    return result;
  }

  async watch(): Promise<void> {
    await this.catchUp();
    let [busy, failing] = [false, false];
    const poll = async () => {
      if (busy) return;
      busy = true;
      try {
        await this.catchUp();
        failing = false;
      } catch (error) {
        if (!failing && this.timer) logFault('Looking for changes to users', error);
        failing = true;
      }
      busy = false;
    };
    this.timer = setInterval(() => void poll(), POLL_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private inTurn<Result>(by: Session | string, step: 0 | 1, work: Work<Result>): Promise<Result> {
    return this.database.transaction(async (manager) => {
      await manager.query('UPDATE base_access SET generation = generation + ? WHERE id = 1', [step]);
      // The caller may have lost their access while waiting for this turn.
      if (typeof by !== 'string') await this.sessions.confirm(by);
      return work(manager, (entry) => this.audit.record(typeof by === 'string' ? by : by.user.username, [entry]));
    });
  }

  private async catchUp(): Promise<void> {
    this.sockets.closeExpired();
    const [row] = await this.database.read<{ generation: number }>('SELECT generation FROM base_access', []);
    if (row?.generation === this.seen) return;
    this.seen = row?.generation;
    await this.enforce();
  }

  private enforce(): Promise<void> {
    this.sessions.forget();
    return this.sockets.recheck();
  }
}
