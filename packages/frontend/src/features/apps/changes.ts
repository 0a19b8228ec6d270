import type { EntryChange, MatrixRow, ProfileChanges } from '@skillhub/contract';

/** Lays a change to one skill over the earlier ones. Removing it forgets them, and changing it again takes that back. */
export function withEntry(changes: ProfileChanges, change: EntryChange): ProfileChanges {
  const skills = changes.skills ?? [];
  const found = skills.find(({ name }) => name === change.name);
  const before = found?.listed === false || change.listed === false ? undefined : found;
  const ticks = new Map([before?.agents ?? [], change.agents ?? []].flat().map((tick) => [tick.name, tick]));
  const merged = { ...before, ...change, agents: [...ticks.values()] };
  return { ...changes, skills: found ? skills.map((each) => (each === found ? merged : each)) : [...skills, merged] };
}

/** Swaps a skill with its neighbour. The two then share a priority, and `injection_order` breaks the tie. */
export function withMove(changes: ProfileChanges, rows: MatrixRow[], name: string, step: 1 | -1): ProfileChanges {
  const ranked = rows.filter((row) => row.ranked);
  const from = ranked.findIndex((row) => row.name === name);
  const [moved, passed] = [ranked[from], ranked[from + step]];
  if (!moved || !passed) return changes;
  const order = ranked.with(from, passed).with(from + step, moved);
  const reordered = { ...changes, order: order.map((row) => row.name) };
  if (moved.priority === passed.priority) return reordered;
  const [taker, giver] = passed.priority === null ? [passed, moved] : [moved, passed];
  return withEntry(reordered, { name: taker.name, priority: giver.priority });
}
