/** A skill's vectors in one buffer: their count and length, a scale for each, then a byte for each number. */
export type Packed = Int8Array;

const HEADER = 8;

const shapeOf = (packed: Packed) => new Uint32Array(packed.buffer, 0, 2);

export function isPacked(bytes: Int8Array): boolean {
  if (bytes.length <= HEADER) return false;
  const [count = 0, length = 0] = shapeOf(bytes);
  return bytes.length === HEADER + count * (4 + length);
}

export function unit(vector: Float32Array): Float32Array {
  const norm = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0)) || 1;
  return vector.map((value) => value / norm);
}

export function pack(vectors: readonly Float32Array[]): Packed {
  const [count, length] = [vectors.length, vectors[0]?.length ?? 0];
  const packed = new Int8Array(HEADER + count * (4 + length));
  shapeOf(packed).set([count, length]);
  const scales = new Float32Array(packed.buffer, HEADER, count);
  vectors.map(unit).forEach((vector, at) => {
    const scale = (scales[at] = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127);
    packed.set(
      vector.map((value) => Math.round(value / scale)),
      HEADER + 4 * count + at * length,
    );
  });
  return packed;
}

/** The cosine of a unit vector with each of the packed ones. */
export function cosines(packed: Packed, query: Float32Array): number[] {
  const [count = 0] = shapeOf(packed);
  const scales = new Float32Array(packed.buffer, HEADER, count);
  return Array.from(scales, (scale, index) => {
    const start = HEADER + 4 * count + index * query.length;
    let sum = 0;
    for (let at = 0; at < query.length; at++) sum += query[at]! * packed[start + at]!;
    return sum * scale;
  });
}
