import type { Pooling } from './model-files';

/** One vector from a row of `width` numbers for each token. Of a single row, that row. */
export function pool(rows: Float32Array, width: number, pooling: Pooling): Float32Array {
  if (pooling === 'cls') return rows.slice(0, width);
  if (pooling === 'lasttoken') return rows.slice(-width);
  return Float32Array.from({ length: width }, (_, column) => {
    let sum = 0;
    for (let at = column; at < rows.length; at += width) sum += rows[at] ?? 0;
    return (sum * width) / rows.length;
  });
}
