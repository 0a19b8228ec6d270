import { TimeSlicer } from '../../time-slicer';
import { termsOf, termsOfWord, wordsOf } from '../words/terms';

export interface Described {
  name: string;
  summary: string;
}

/** A description as a unit vector. `terms` is ascending. */
export interface Weighed {
  terms: Uint32Array;
  weights: Float32Array;
}

/** What nearly every description says. A small library has too few to show that. */
const BOILERPLATE = `use used uses using user skill ask asks say says mention mentions trigger triggers include includes including
  request requests provide provides e g whenever invoke 使用 用户 技能 触发 适用 用于`;
/** Rarity is judged as if the library had this many more skills, so that in a small one two holders do not make a word common. */
const UNSEEN = 100;
/** A description may be 64 KiB. What it is about shows long before. */
const MOST_CHARS = 2000;

/** Bounded, or copies that fill a library would make their own words weightless, and differ by their names alone. */
const rarity = (holders: number, all: number) => Math.min(Math.max(Math.log((all + UNSEEN) / holders), 2.5), 7);

export const textOf = ({ name, summary }: Described) => `${name} ${summary.slice(0, MOST_CHARS)}`;

/** TF-IDF vectors, and the term that each number in them stands for. */
export async function weighDescriptions(entries: readonly Described[]) {
  const slicer = new TimeSlicer();
  const boilerplate = new Set(termsOf(BOILERPLATE));
  const [numbers, known, holders] = [new Map<string, number>(), new Map<string, number[]>(), [] as number[]];
  const numberOf = (term: string) => numbers.get(term) ?? numbers.set(term, numbers.size).size - 1;

  const vectors: Weighed[] = [];
  for (const entry of entries) {
    if (slicer.due) await slicer.pause();
    const counts = new Map<number, number>();
    for (const word of wordsOf(textOf(entry))) {
      let terms = known.get(word);
      if (!terms) known.set(word, (terms = termsOfWord(word).flatMap((t) => (boilerplate.has(t) ? [] : numberOf(t)))));
      for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
    }
    const terms = new Uint32Array([...counts.keys()]).sort();
    const weights = new Float32Array(terms.length);
    terms.forEach((term, at) => {
      holders[term] = (holders[term] ?? 0) + 1;
      weights[at] = 1 + Math.log(counts.get(term) ?? 1);
    });
    vectors.push({ terms, weights });
  }
  for (const { terms, weights } of vectors) {
    if (slicer.due) await slicer.pause();
    terms.forEach((term, at) => (weights[at] = (weights[at] ?? 0) * rarity(holders[term] ?? 1, entries.length)));
    const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    weights.forEach((weight, at) => (weights[at] = weight / length));
  }
  return { vectors, terms: [...numbers.keys()] };
}

/** The cosine. `onShared` hears what each shared term adds to it. */
export function likenessOf(a: Weighed, b: Weighed, onShared?: (term: number, part: number) => void): number {
  let sum = 0;
  for (let left = 0, right = 0; left < a.terms.length && right < b.terms.length;) {
    const term = a.terms[left] ?? 0;
    if (term < (b.terms[right] ?? 0)) left++;
    else if (term > (b.terms[right] ?? 0)) right++;
    else {
      const part = (a.weights[left++] ?? 0) * (b.weights[right++] ?? 0);
      onShared?.(term, part);
      sum += part;
    }
  }
  return Math.min(sum, 1);
}
