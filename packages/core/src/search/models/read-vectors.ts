/** The vectors in an OpenAI-style reply, in the order of the texts. Else what is wrong with it. */
export function readVectors(reply: string, count: number): Float32Array[] | string {
  const items = itemsOf(reply);
  if (!items) return 'it is not a list of embeddings';
  if (items.length !== count) return `it has ${items.length} vectors for ${count} texts`;

  // Some servers leave `index` out, or leave out only a zero, or give zero to all.
  const numbered = items.some((item) => item?.index);
  const byIndex = new Map(items.map((item, at) => [numbered ? (item?.index ?? 0) : at, item?.embedding]));
  const vectors: Float32Array[] = [];
  for (let at = 0; at < count; at++) {
    const numbers = byIndex.get(at);
    if (!Array.isArray(numbers)) return 'a text has no vector';
    const vector = Float32Array.from(numbers, (value) => (typeof value === 'number' ? value : NaN));
    if (!isUsable(vector)) return 'a vector is empty, or holds what is not a number';
    vectors.push(vector);
  }
  return vectors;
}

export const isUsable = (vector: Float32Array): boolean => vector.length > 0 && vector.every(Number.isFinite);

function itemsOf(reply: string): ({ index?: unknown; embedding?: unknown } | null)[] | undefined {
  try {
    const { data } = JSON.parse(reply) as { data?: unknown };
    return Array.isArray(data) ? data : undefined;
  } catch {
    return undefined;
  }
}
