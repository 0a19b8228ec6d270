import { BLOCKS, blocksOf, impactOf, TOP_IMPACT } from './posting';
import type { Query } from './read-query';
import { translator } from './translated-postings';
import type { WordIndex } from './word-index';

export interface WordMatch {
  /** By slot. */
  scores: Float32Array;
  /** The query's own weight, beside which a score is strong or weak. */
  scale: number;
  /** For each of `slots`, how much of the query its best passage holds. Dearer than `scores`, so for the best few. */
  passages(slots: readonly number[]): number[];
}

/** A completion counts for less than the word itself. */
const COMPLETION = 0.7;
const KEYWORDS = 4;
const PASSAGE = 0.22;
/** A passage is two neighbouring blocks. */
const PASSAGES = BLOCKS + 1;

export const rarity = (holders: number, all: number): number => Math.log(1 + (all - holders + 0.5) / (holders + 0.5));

/** BM25F over the index. */
export function matchWords(index: WordIndex, query: Query): WordMatch {
  const weighed = (lists: Int32Array[], weight: number, holders = index.holders(lists)) => {
    const worth = weight * rarity(holders, index.size);
    return lists.map((list, at) => ({ list, worth, own: at === 0 && holders > 0 ? worth : 0 }));
  };
  const translated = translator(index);
  const terms = [
    ...query.terms.flatMap(({ term, weight, translates }) => (translates ? [] : weighed(index.postings(term), weight))),
    ...query.concepts.flatMap((concept) => {
      const { list, holders, isTypedKnown } = translated(concept);
      // The query's weight counts a word once, in whichever language the library has it.
      return weighed([list], concept.weight, holders).map((each) => (isTypedKnown ? { ...each, own: 0 } : each));
    }),
  ];
  const phrases = query.phrases.flatMap(({ term, weight }) => weighed(index.postings(term), weight));
  const completed = prefixesOf(index, query).flatMap((prefix) => weighed([complete(index, prefix, query)], COMPLETION));

  const scores = new Float32Array(index.capacity);
  for (const { list, worth } of [...terms, ...phrases, ...completed]) {
    const factor = (worth * TOP_IMPACT) / 255;
    for (let at = 0; at < list.length; at += 2) {
      const slot = list[at] ?? 0;
      scores[slot] = (scores[slot] ?? 0) + factor * impactOf(list[at + 1] ?? 0);
    }
  }

  function passages(slots: readonly number[]): number[] {
    // A slot's sums start at its offset. Offset 0 is for the slots that were not asked for.
    const offsets = new Uint32Array(scores.length);
    slots.forEach((slot, place) => (offsets[slot] = (place + 1) * PASSAGES));
    const sums = new Float32Array((slots.length + 1) * PASSAGES);
    for (const { list, worth } of terms)
      for (let at = 0; at < list.length; at += 2) {
        const offset = offsets[list[at] ?? 0];
        if (!offset) continue;
        const blocks = blocksOf(list[at + 1] ?? 0);
        for (let left = blocks | (blocks << 1); left; left &= left - 1) {
          const passage = offset + 31 - Math.clz32(left & -left);
          sums[passage] = (sums[passage] ?? 0) + worth;
        }
      }
    const best = slots.map(() => 0);
    for (let at = PASSAGES; at < sums.length; at++) {
      const place = Math.floor(at / PASSAGES) - 1;
      best[place] = Math.max(best[place] ?? 0, PASSAGE * (sums[at] ?? 0));
    }
    return best;
  }
  const scale = Math.sqrt([...terms, ...completed].reduce((sum, { own }) => sum + own * own, 0)) || 1;
  return { scores, scale, passages };
}

/** The word that is being typed; or, in a few keywords, those that no skill has whole, such as "kube". */
function prefixesOf(index: WordIndex, { prefix, terms }: Query): string[] {
  if (prefix !== undefined) return [prefix];
  const typed = terms.flatMap(({ term, translates }) => (translates ? [] : term));
  if (typed.length > KEYWORDS) return [];
  return typed.filter((term) => /^\p{L}{4,}$/u.test(term) && index.holders(index.postings(term)) === 0);
}

/** The postings of all the words that start with `prefix`, as if they were one word. */
function complete(index: WordIndex, prefix: string, { overshot }: Query): Int32Array {
  const best = new Uint8Array(index.capacity);
  for (const list of [...index.postingsFrom(prefix), ...overshot.flatMap((stem) => index.postings(stem))])
    for (let at = 0; at < list.length; at += 2) {
      const slot = list[at] ?? 0;
      best[slot] = Math.max(best[slot] ?? 0, impactOf(list[at + 1] ?? 0));
    }
  const postings: number[] = [];
  best.forEach((impact, slot) => impact && postings.push(slot, impact));
  return new Int32Array(postings);
}

/** For each of `slots`, the impact of each of the query's terms that it has: under 1, or a little over for a name. */
export function impactsAt(
  index: WordIndex,
  { terms }: Query,
  slots: readonly number[],
): Map<number, Map<string, number>> {
  const impacts = new Map(slots.map((slot) => [slot, new Map<string, number>()]));
  for (const { term } of terms)
    for (const list of index.postings(term))
      for (let at = 0; at < list.length; at += 2)
        impacts.get(list[at] ?? 0)?.set(term, (impactOf(list[at + 1] ?? 0) * TOP_IMPACT) / 255);
  return impacts;
}
