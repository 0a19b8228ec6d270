import { nth } from './nth';
import { likenessOf, type Weighed } from './weigh-descriptions';

export interface Neighbour {
  at: number;
  likeness: number;
}

/** From this likeness on, two descriptions compete for the same requests. */
export const COMPETING = 0.45;

export const mostAlikeFirst = (a: { likeness: number }, b: { likeness: number }) => b.likeness - a.likeness;

/** A word leads to this many holders at most, which keeps the cost of a search the same in any library. */
const MOST_HOLDERS = 200;
/** Since common words may have been passed over, this many of the likeliest are compared in full. */
const COMPARED = 5;

/** Finds the most alike among the vectors that were added. It is exact until a word has more than `MOST_HOLDERS`. */
export class Nearest {
  private readonly postings = new Map<number, { holders: number[]; weights: number[] }>();
  private readonly sums: Float64Array;

  constructor(private readonly vectors: readonly Weighed[]) {
    this.sums = new Float64Array(vectors.length);
  }

  add(at: number): void {
    const { terms, weights } = nth(this.vectors, at);
    terms.forEach((term, place) => {
      let list = this.postings.get(term);
      if (!list) this.postings.set(term, (list = { holders: [], weights: [] }));
      if (list.holders.length === MOST_HOLDERS) return;
      list.holders.push(at);
      list.weights.push(weights[place] ?? 0);
    });
  }

  rivalOf(at: number): Neighbour | undefined {
    const { sums, vectors } = this;
    const vector = nth(vectors, at);
    const met: number[] = [];
    vector.terms.forEach((term, place) => {
      const list = this.postings.get(term);
      if (!list) return;
      const [weight, { holders, weights }] = [vector.weights[place] ?? 0, list];
      for (let next = 0; next < holders.length; next++) {
        const holder = holders[next] ?? 0;
        if (sums[holder] === 0) met.push(holder);
        sums[holder] = (sums[holder] ?? 0) + weight * (weights[next] ?? 0);
      }
    });
    const likeliest = met
      .filter((other) => (sums[other] ?? 0) > COMPETING / 4)
      .sort((a, b) => (sums[b] ?? 0) - (sums[a] ?? 0));
    for (const other of met) sums[other] = 0;
    return likeliest
      .slice(0, COMPARED)
      .map((other) => ({ at: other, likeness: likenessOf(vector, nth(vectors, other)) }))
      .sort(mostAlikeFirst)
      .find(({ likeness }) => likeness >= COMPETING);
  }
}
