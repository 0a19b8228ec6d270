import { ALL, type ReadCountEntity } from './read-count.entity';

/** Counts that are not stored yet. */
export class ReadTally {
  private readonly counts = new Map<string, ReadCountEntity>();

  add({ skillId, agentId, day, total }: ReadCountEntity): void {
    const key = `${skillId} ${agentId} ${day}`;
    const count = this.counts.get(key);
    if (count) count.total += total;
    else this.counts.set(key, { skillId, agentId, day, total });
  }

  /** Leaves the tally empty. Always in key order, so that two servers' writes take their row locks in the same order. */
  take(): ReadCountEntity[] {
    const counts = [...this.counts.values()];
    this.counts.clear();
    return counts.sort((a, b) => a.skillId - b.skillId || a.agentId - b.agentId || a.day - b.day);
  }
}

/** What the counts add to the table: themselves, and the sums that they are part of. */
export function withSums(counts: readonly ReadCountEntity[]): ReadCountEntity[] {
  const rows = new ReadTally();
  for (const { total, ...own } of counts)
    for (const skillId of [own.skillId, ALL])
      for (const agentId of [own.agentId, ALL])
        for (const day of [own.day, ALL]) rows.add({ skillId, agentId, day, total });
  return rows.take();
}
