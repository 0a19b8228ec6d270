/** A direction, at a byte for each number. */
export interface Vector {
  values: Int8Array;
  /** Of `values`. */
  norm: number;
}

const normOf = (values: Float32Array | Int8Array) => {
  let sum = 0;
  for (const value of values) sum += value * value;
  return Math.sqrt(sum) || 1;
};

export const vectorOf = (values: Int8Array): Vector => ({ values, norm: normOf(values) });

/** The direction midway between those of `parts`. */
export function blend(parts: readonly Float32Array[]): Vector {
  const sum = new Float32Array(parts[0]?.length ?? 0);
  for (const part of parts) {
    const norm = normOf(part);
    part.forEach((value, at) => (sum[at] = (sum[at] ?? 0) + value / norm));
  }
  const largest = sum.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return vectorOf(Int8Array.from(sum, (value) => Math.round((127 * value) / largest)));
}

export function cosine({ values: a, norm }: Vector, { values: b, norm: otherNorm }: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum = (sum + Math.imul(a[at] ?? 0, b[at] ?? 0)) | 0;
  return sum / (norm * otherNorm);
}
