import { AsyncLocalStorage } from 'node:async_hooks';
import { Destroy, Singleton } from '@midwayjs/core';
import { InjectDataSource } from '@midwayjs/typeorm';
import { Mutex } from 'async-mutex';
import type { DataSource, EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { TimeSlicer } from '@skillhub/core';
import { SqliteDriver } from './sqlite-driver';

type Work<Result> = (manager: EntityManager) => Promise<Result>;

/** MySQL's default packet is 16 MiB at the least, and bytes travel as hex. */
const STATEMENT_BYTES = 4 * 2 ** 20;
const STATEMENT_VALUES = 1500;

/**
 * The one doorway to the database. SQLite has one shared connection, on which a write made during another request's
 * transaction would vanish with that one's rollback, so there each piece of work takes a lock. Never await the network
 * inside it.
 */
@Singleton()
export class Database {
  @InjectDataSource() source!: DataSource;
  private readonly lock = new Mutex();
  private readonly holder = new AsyncLocalStorage<{ manager: EntityManager; open: boolean }>();
  private reader: SqliteDriver | undefined;

  /** Joins the caller's transaction, if there is one. */
  run<Result>(work: Work<Result>): Promise<Result> {
    const held = this.holder.getStore();
    if (held?.open) return work(held.manager);
    const alone = () => this.hold(this.source.manager, work);
    return this.isSqlite ? this.lock.runExclusive(alone) : alone();
  }

  transaction<Result>(work: Work<Result>): Promise<Result> {
    return this.run((manager) => manager.transaction((inner) => this.hold(inner, work)));
  }

  /** Reads what is committed without waiting for a writer, unless the caller is that writer. */
  async read<Row>(sql: string, values: unknown[]): Promise<Row[]> {
    if (!this.isSqlite || this.holder.getStore()?.open) return this.run((manager) => manager.query<Row[]>(sql, values));
    this.reader ??= new SqliteDriver(String(this.source.options.database));
    return this.reader.prepare(sql).all(...values) as Row[];
  }

  @Destroy()
  close(): void {
    this.reader?.close();
  }

  /** Multi-row INSERTs of whole rows, several times quicker than the query builder's. `overwrite` is by primary key. */
  async insertMany<Row extends ObjectLiteral>(
    entity: EntityTarget<Row>,
    rows: readonly Row[],
    overwrite?: keyof Row & string,
  ) {
    const { tableName, columns } = this.source.getMetadata(entity);
    const verb = overwrite && this.isSqlite ? 'REPLACE' : 'INSERT';
    const head = `${verb} INTO ${tableName} (${columns.map((column) => `\`${column.databaseName}\``).join()}) VALUES `;
    const tail = overwrite && !this.isSqlite ? ` ON DUPLICATE KEY UPDATE ${overwrite} = VALUES(${overwrite})` : '';
    const tuple = `(${columns.map(() => '?').join()})`;

    let [values, bytes]: [unknown[], number] = [[], 0];
    const slicer = new TimeSlicer();
    for (const [index, row] of rows.entries()) {
      if (slicer.due) await slicer.pause();
      for (const { propertyName, type } of columns) {
        const value: unknown = type === 'simple-json' ? JSON.stringify(row[propertyName]) : row[propertyName];
        if (typeof value === 'string' || Buffer.isBuffer(value)) bytes += value.length;
        values.push(value);
      }
      if (index < rows.length - 1 && bytes < STATEMENT_BYTES && values.length < STATEMENT_VALUES) continue;
      const sql =
        head +
        Array<string>(values.length / columns.length)
          .fill(tuple)
          .join() +
        tail;
      await this.run((manager) => manager.query(sql, values));
      [values, bytes] = [[], 0];
    }
  }

  private get isSqlite(): boolean {
    return this.source.options.type === 'better-sqlite3';
  }

  /** Timers and promises started inside inherit the context, so it is marked closed when the work ends. */
  private async hold<Result>(manager: EntityManager, work: Work<Result>): Promise<Result> {
    const held = { manager, open: true };
    try {
      return await this.holder.run(held, work, manager);
    } finally {
      held.open = false;
    }
  }
}
