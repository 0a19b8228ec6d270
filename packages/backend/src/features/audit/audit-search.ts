import { Inject, Singleton } from '@midwayjs/core';
import type { AuditFilter, AuditRecord } from '@skillhub/contract';
import { nameKey, TimeSlicer } from '@skillhub/core';
import type { AuditEntity } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import { readMoment } from '../../platform/validator';

/** SQLite holds the event loop for as long as a query runs, so the log is read in stretches of this many ids. */
const STRETCH = 20_000;

type Row = Omit<AuditEntity, 'words'>;

@Singleton()
export class AuditSearch {
  @Inject() private database!: Database;

  /** Newest first. Counting each stretch also finds those that hold the page, so a late page costs what the first does. */
  async page({ page = 1, size = 20, ...filter }: AuditFilter) {
    const { sql, values } = conditionsOf(filter);
    const [newest] = await this.database.read<{ id: number | null }>('SELECT MAX(id) AS id FROM base_audit', []);
    const source = `FROM base_audit WHERE id > ? AND id <= ?${sql}`;
    const list: AuditRecord[] = [];
    const slicer = new TimeSlicer();
    let total = 0;
    for (let top = newest?.id ?? 0; top > 0; top -= STRETCH) {
      if (slicer.due) await slicer.pause();
      const bound = [top - STRETCH, top, ...values];
      const [counted] = await this.database.read<{ n: number }>(`SELECT COUNT(*) AS n ${source}`, bound);
      const [count, skip] = [Number(counted?.n), Math.max((page - 1) * size - total, 0)];
      total += count;
      if (skip >= count || list.length === size) continue;
      const rows = await this.database.read<Row>(
        `SELECT id, time, actor, action, subject, detail ${source} ORDER BY id DESC LIMIT ? OFFSET ?`,
        [...bound, size - list.length, skip],
      );
      list.push(...rows.map((row) => ({ ...row, time: new Date(row.time).toISOString() })));
    }
    return { list, pagination: { page, size, total } };
  }

  async valuesOf(column: 'actor' | 'action'): Promise<string[]> {
    const sql = `SELECT DISTINCT ${column} AS value FROM base_audit ORDER BY ${column}`;
    return (await this.database.read<{ value: string }>(sql, [])).map(({ value }) => value);
  }
}

function conditionsOf({ keyWord = '', actor, action, from, to }: AuditFilter) {
  const all: [sql: string, ...values: unknown[]][] = [];
  const actions = [action || []].flat();
  if (actor) all.push(['actor = ?', actor]);
  if (actions.length) all.push([`action IN (${actions.map(() => '?').join()})`, ...actions]);
  if (from) all.push(['time >= ?', readMoment('from', from)]);
  if (to) all.push(['time < ?', readMoment('to', to)]);
  for (const word of new Set(nameKey(keyWord).match(/\S+/g))) all.push(['INSTR(words, ?) > 0', word]);
  return { sql: all.map(([sql]) => ` AND ${sql}`).join(''), values: all.flatMap(([, ...values]) => values) };
}
