/** For lists that share their places, where a gap is a fault. */
export function nth<Item>(list: readonly Item[], at: number): Item {
  const item = list[at];
  if (item === undefined) throw new RangeError(`Nothing is at ${at}.`);
  return item;
}
