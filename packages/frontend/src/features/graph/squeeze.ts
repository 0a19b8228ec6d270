/** Something in a column: `y` is its middle, and `room` the height that it needs. */
export interface Slot {
  y: number;
  room: number;
}

/**
 * Moves the slots so that no column is taller than the fullest must be, and gives that height. Their order stays.
 * The layout spends room on straight arrows, which makes a busy graph too tall to read.
 */
export function squeeze(columns: Slot[][], height: number): number {
  const least = Math.max(...columns.map((column) => column.reduce((sum, { room }) => sum + room, 0)));
  for (const column of columns) {
    const slots = column.toSorted((a, b) => a.y - b.y);
    let edge = 0;
    for (const slot of slots) {
      slot.y = Math.max((slot.y * least) / height, edge + slot.room / 2);
      edge = slot.y + slot.room / 2;
    }
    edge = least;
    for (const slot of slots.reverse()) {
      slot.y = Math.min(slot.y, edge - slot.room / 2);
      edge = slot.y - slot.room / 2;
    }
  }
  return least;
}
