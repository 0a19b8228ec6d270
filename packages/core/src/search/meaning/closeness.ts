import { isUnspaced, wordsOf } from '../words/terms';
import { cosine, type Vector } from './vectors';

/** A vector, and which crowd it is measured in. */
export interface Placed extends Vector {
  isUnspaced: boolean;
}

export function place({ values, norm }: Vector, text: string): Placed {
  const unspaced = wordsOf(text).filter(isUnspaced).join('');
  return { values, norm, isUnspaced: unspaced.length > text.length / 10 };
}

/**
 * For each of `vectors`, how many standard deviations nearer to `query` it is than the crowd: they and `others`. 0 for a gap.
 * Models put texts of one language near each other whatever they say, so each is measured from its own script's mean.
 */
export function closeness(
  query: Vector,
  vectors: readonly (Placed | undefined)[],
  others: readonly Placed[],
): Float32Array {
  const crowd = vectors.concat(others);
  const cosines = new Float32Array(crowd.length);
  const [spaced, unspaced] = [
    { count: 0, sum: 0 },
    { count: 0, sum: 0 },
  ];
  crowd.forEach((vector, at) => {
    if (!vector) return;
    const script = vector.isUnspaced ? unspaced : spaced;
    script.count++;
    script.sum += cosines[at] = cosine(query, vector);
  });
  let squares = 0;
  crowd.forEach((vector, at) => {
    if (!vector) return;
    const { sum, count } = vector.isUnspaced ? unspaced : spaced;
    squares += (cosines[at] = (cosines[at] ?? 0) - sum / count) ** 2;
  });
  const spread = Math.max(Math.sqrt(squares / (spaced.count + unspaced.count)), 1e-3);
  return cosines.subarray(0, vectors.length).map((offset) => offset / spread);
}
