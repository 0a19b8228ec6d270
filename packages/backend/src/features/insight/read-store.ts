import { Inject, Singleton } from '@midwayjs/core';
import { TimeSlicer } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import { dayName, today } from './days';
import { ALL, type ReadCountEntity } from './read-count.entity';

const TABLE = 'netaclaw_read_count';
/** Rows written, or skills looked up, by one statement. SQLite blocks the server while one runs. */
const BATCH = 200;

/** The first and the last day. */
export type Period = readonly [number, number];
export const ALL_TIME: Period = [ALL, ALL];

/** Every query goes by the primary key. Either id may be `ALL`. */
@Singleton()
export class ReadStore {
  @Inject() private database!: Database;

  /** Adds to what is there, all or nothing, so several servers may write and a failed batch may be sent again. */
  add(rows: readonly ReadCountEntity[]): Promise<void> {
    const onConflict =
      this.database.source.options.type === 'mysql'
        ? 'ON DUPLICATE KEY UPDATE total = total + VALUES(total)'
        : 'ON CONFLICT (skillId, agentId, day) DO UPDATE SET total = total + excluded.total';
    return this.database.transaction((manager) =>
      inBatches(rows, async (batch) => {
        await manager.query(
          `INSERT INTO ${TABLE} (skillId, agentId, day, total) VALUES ${batch.map(() => '(?,?,?,?)').join()} ${onConflict}`,
          batch.flatMap(({ skillId, agentId, day, total }) => [skillId, agentId, day, total]),
        );
      }),
    );
  }

  /** The day on which counting began. */
  async since(): Promise<string> {
    return (await this.endDay('MIN', ALL, ALL)) ?? dayName(today());
  }

  lastRead(skillId: number, agentId: number): Promise<string | null> {
    return this.endDay('MAX', skillId, agentId);
  }

  async byDay(skillId: number, agentId: number, period: Period): Promise<Map<number, number>> {
    const rows = await this.database.read<ReadCountEntity>(
      `SELECT day, total FROM ${TABLE} WHERE skillId = ? AND agentId = ? AND day BETWEEN ? AND ?`,
      [skillId, agentId, ...period],
    );
    return new Map(rows.map(({ day, total }) => [day, total]));
  }

  /** A skill that was not read is left out. */
  async bySkill(skillIds: readonly number[], agentId: number, period: Period): Promise<Map<number, number>> {
    const totals = new Map<number, number>();
    await inBatches(skillIds, async (batch) => {
      // MySQL gives a sum as text.
      const rows = await this.database.read<{ skillId: number; total: number | string }>(
        `SELECT skillId, SUM(total) AS total FROM ${TABLE}
         WHERE skillId IN (${batch.map(() => '?').join()}) AND agentId = ? AND day BETWEEN ? AND ? GROUP BY skillId`,
        [...batch, agentId, ...period],
      );
      for (const { skillId, total } of rows) totals.set(skillId, Number(total));
    });
    return totals;
  }

  private async endDay(end: 'MIN' | 'MAX', skillId: number, agentId: number): Promise<string | null> {
    const [row] = await this.database.read<{ day: number | null }>(
      `SELECT ${end}(day) AS day FROM ${TABLE} WHERE skillId = ? AND agentId = ? AND day > ${ALL}`,
      [skillId, agentId],
    );
    return row?.day ? dayName(row.day) : null;
  }
}

async function inBatches<Item>(items: readonly Item[], work: (batch: Item[]) => Promise<void>): Promise<void> {
  const slicer = new TimeSlicer();
  for (let start = 0; start < items.length; start += BATCH) {
    if (slicer.due) await slicer.pause();
    await work(items.slice(start, start + BATCH));
  }
}
