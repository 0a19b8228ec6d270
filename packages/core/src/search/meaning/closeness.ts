import { cosine, type Vector } from './vectors';
import { YARDSTICKS } from './yardsticks';

/** For each key, how many standard deviations nearer to `query` it is than the crowd. 0 if it has no vector yet. */
export function closeness(query: Vector, vectors: ReadonlyMap<string, Vector>, keys: readonly string[]): Float32Array {
  const cosines = new Float32Array(keys.length + YARDSTICKS.length);
  let [count, sum, squares] = [0, 0, 0];
  keys.concat(YARDSTICKS).forEach((key, at) => {
    const vector = vectors.get(key);
    const value = (cosines[at] = vector ? cosine(query, vector) : NaN);
    if (!vector) return;
    count++;
    sum += value;
    squares += value * value;
  });
  const mean = sum / count;
  const spread = Math.max(Math.sqrt(squares / count - mean * mean), 1e-3);
  return cosines.subarray(0, keys.length).map((value) => (value - mean) / spread || 0);
}
