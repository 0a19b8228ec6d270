import type { Pooling } from './model-files';

/** One vector from a row of `width` numbers for each token. Of a single row, that row. */
export function pool(rows: Float32Array, width: number, pooling: Pooling): Float32Array {
  if (pooling === 'cls') return rows.slice(0, width);
  if (pooling === 'lasttoken') return rows.slice(-width);
  const mean = new Float32Array(width);
  rows.forEach((value, at) => (mean[at % width]! += (value * width) / rows.length));
  return mean;
}
