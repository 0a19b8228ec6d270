type Fields = Record<string, unknown>;

/** How the fields of `before` differ in `after`, for the audit log. Those in `nameOnly` hold prose, which stays out. */
export function describeChange(before: Fields, after: Fields, nameOnly: string[] = []): string {
  const changes = Object.entries(before).flatMap(([field, old]) => {
    const change = difference(old, after[field]);
    if (!change) return [];
    return nameOnly.includes(field) ? field : `${field}: ${change}`;
  });
  // A long list may be cut, and must not take the other fields with it.
  return changes.sort((a, b) => a.length - b.length).join('; ');
}

function difference(old: unknown, now: unknown): string {
  if (!Array.isArray(old) || !Array.isArray(now)) return old === now ? '' : `${show(old)} → ${show(now)}`;
  const only = (sign: string, these: unknown[], others: Set<unknown>) =>
    these.flatMap((item) => (others.has(item) ? [] : sign + String(item)));
  return [...only('+', now, new Set(old)), ...only('−', old, new Set(now))].join(', ');
}

const show = (value: unknown) => [value].flat().join(', ') || '–';
