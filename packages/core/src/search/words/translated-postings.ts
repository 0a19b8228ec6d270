import { blocksOf, impactOf } from './posting';
import type { Concept } from './read-query';
import type { WordIndex } from './word-index';

interface Translated {
  list: Int32Array;
  /** Of the concept in either language. */
  holders: number;
  isTypedKnown: boolean;
}

/**
 * Makes postings for what a concept's other forms add to its typed terms: the best form, less what those already give.
 * So a skill in the other language ranks as its translation would, and one in both gains nothing by it.
 */
export function translator(index: WordIndex): (concept: Concept) => Translated {
  const bySlot = () => new Float32Array(index.capacity);
  const [own, best, sums] = [bySlot(), bySlot(), bySlot()];
  const blocks = new Int32Array(index.capacity);

  function addUp(terms: readonly string[], weight: number, into: Float32Array): number[] {
    const slots: number[] = [];
    for (const list of terms.flatMap((term) => index.postings(term)))
      for (let at = 0; at < list.length; at += 2) {
        const [slot, mark] = [list[at] ?? 0, list[at + 1] ?? 0];
        if (!index.isLive(slot)) continue;
        if (!into[slot]) slots.push(slot);
        into[slot] = (into[slot] ?? 0) + (weight * impactOf(mark)) / terms.length;
        if (into === sums) blocks[slot] = (blocks[slot] ?? 0) | blocksOf(mark);
      }
    return slots;
  }

  return ({ typed, forms }) => {
    const slots: number[] = [];
    for (const { terms, weight } of forms)
      for (const slot of addUp(terms, weight, sums)) {
        if (!best[slot]) slots.push(slot);
        best[slot] = Math.max(best[slot] ?? 0, sums[slot] ?? 0);
        sums[slot] = 0;
      }
    const typedIn = addUp(typed, 1, own);
    const list: number[] = [];
    let holders = typedIn.length;
    for (const slot of slots) {
      const gain = Math.min(255, Math.round((best[slot] ?? 0) - (own[slot] ?? 0)));
      if (!own[slot]) holders++;
      if (gain > 0) list.push(slot, gain | (own[slot] ? 0 : (blocks[slot] ?? 0) << 8));
      best[slot] = blocks[slot] = 0;
    }
    for (const slot of typedIn) own[slot] = 0;
    return { list: new Int32Array(list), holders, isTypedKnown: typedIn.length > 0 };
  };
}
