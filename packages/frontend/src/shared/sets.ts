/** A copy of the set with the values put in or taken out. */
export function withMembers<Value>(set: Iterable<Value>, values: Iterable<Value>, present: boolean): Set<Value> {
  const next = new Set(set);
  for (const value of values) {
    if (present) next.add(value);
    else next.delete(value);
  }
  return next;
}
