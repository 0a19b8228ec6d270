import type { Field } from './fields-of';
import { termsOfWord, wordsOf } from './terms';

/** BM25F. Lengths are compared with fixed ones, so that no skill's weights depend on the rest of the library. */
const FIELDS: Record<Field, { weight: number; length: number; b: number }> = {
  name: { weight: 6, length: 3, b: 0.5 },
  description: { weight: 4, length: 35, b: 0.4 },
  tags: { weight: 2, length: 5, b: 0.5 },
  headings: { weight: 0.5, length: 60, b: 0.7 },
  body: { weight: 0.5, length: 800, b: 0.75 },
};
const K1 = 3;

/** Gives each term of a skill its impact, from 1 to 255. It remembers the words that it has met, so keep it for one batch. */
export function termWeigher(): (fields: Record<Field, string>) => Map<string, number> {
  const known = new Map<string, string[]>();
  return (fields) => {
    const sums = new Map<string, number>();
    for (const [field, { weight, length, b }] of Object.entries(FIELDS)) {
      const found: string[] = [];
      for (const word of wordsOf(fields[field as Field])) {
        let terms = known.get(word);
        if (!terms) known.set(word, (terms = termsOfWord(word)));
        for (const term of terms) found.push(term);
      }
      const each = weight / (1 - b + (b * found.length) / length);
      for (const term of found) sums.set(term, (sums.get(term) ?? 0) + each);
    }
    for (const [term, sum] of sums) sums.set(term, Math.ceil((255 * sum) / (sum + K1)));
    return sums;
  };
}
