import { addToGroup } from '../../add-to-group';
import type { Query } from './read-query';
import { EMPTY_SEGMENT, IMPACT_BITS, merge, postingsAt, seek, type Segment } from './segment';

/** A word index with nothing pending. `keys` is by slot; a free slot has none. */
export interface SealedWords extends Segment {
  keys: (string | undefined)[];
}

const IMPACT = 2 ** IMPACT_BITS - 1;
const NONE: readonly number[] = [];
/** A completion counts for less than the word itself. */
const COMPLETION = 0.7;

/** BM25 over a sealed segment and the changes since. A key keeps its slot for as long as it is in the index. */
export class WordIndex {
  private segment: Segment;
  private readonly keys: (string | undefined)[];
  private readonly slots = new Map<string, number>();
  private recent = new Map<string, number[]>();
  /** Slots that no posting names any more. */
  private free: number[] = [];
  /** Keys added or removed since the last seal. */
  changes = 0;

  constructor({ keys, ...segment }: SealedWords = { keys: [], ...EMPTY_SEGMENT }) {
    this.segment = segment;
    this.keys = keys;
    keys.forEach((key, slot) => (key === undefined ? this.free.push(slot) : this.slots.set(key, slot)));
  }

  slotOf(key: string): number | undefined {
    return this.slots.get(key);
  }

  add(key: string, impacts: ReadonlyMap<string, number>): number {
    const slot = this.free.pop() ?? this.keys.length;
    this.keys[slot] = key;
    this.slots.set(key, slot);
    for (const [term, impact] of impacts) addToGroup(this.recent, term, (slot << IMPACT_BITS) | impact);
    this.changes++;
    return slot;
  }

  keepOnly(wanted: { has(key: string): boolean }): void {
    for (const [key, slot] of this.slots) {
      if (wanted.has(key)) continue;
      this.slots.delete(key);
      this.keys[slot] = undefined;
      this.changes++;
    }
  }

  /** Folds the changes into the segment. Searches may go on meanwhile; changes may not. */
  async seal(): Promise<SealedWords> {
    const live = Uint8Array.from(this.keys, (key) => Number(key !== undefined));
    this.segment = await merge(this.segment, this.recent, live);
    this.recent = new Map();
    this.free = this.keys.flatMap((key, slot) => (key === undefined ? slot : []));
    this.changes = 0;
    return { ...this.segment, keys: this.keys };
  }

  /** By slot. */
  score({ terms, prefix }: Query): Float32Array {
    const scores = new Float32Array(this.keys.length);
    for (const { term, weight } of terms) {
      const lists = this.postings(term);
      const factor = (weight * this.rarity(lists)) / IMPACT;
      for (const list of lists)
        for (let at = 0; at < list.length; at++) scores[list[at]! >>> IMPACT_BITS]! += factor * (list[at]! & IMPACT);
    }
    if (prefix !== undefined) this.complete(prefix).forEach((best, slot) => (scores[slot]! += COMPLETION * best));
    return scores;
  }

  /** For each slot, the score of its best term among those that start with `prefix`, taken together as one word. */
  private complete(prefix: string): Float32Array {
    const { segment } = this;
    const lists: ArrayLike<number>[] = [];
    for (let at = seek(segment, prefix); segment.terms[at]?.startsWith(prefix); at++)
      lists.push(postingsAt(segment, at));
    for (const [term, list] of this.recent) if (term.startsWith(prefix)) lists.push(list);
    const best = new Float32Array(this.keys.length);
    for (const list of lists)
      for (let at = 0; at < list.length; at++) {
        const slot = list[at]! >>> IMPACT_BITS;
        best[slot] = Math.max(best[slot]!, list[at]! & IMPACT);
      }
    const holders = best.reduce((sum, impact, slot) => sum + Number(impact > 0 && this.keys[slot] !== undefined), 0);
    const factor = idf(holders, this.slots.size) / IMPACT;
    return best.map((impact) => impact * factor);
  }

  private postings(term: string): ArrayLike<number>[] {
    const at = seek(this.segment, term);
    return [this.segment.terms[at] === term ? postingsAt(this.segment, at) : NONE, this.recent.get(term) ?? NONE];
  }

  private rarity(lists: ArrayLike<number>[]): number {
    let holders = 0;
    for (const list of lists)
      for (let at = 0; at < list.length; at++) if (this.keys[list[at]! >>> IMPACT_BITS] !== undefined) holders++;
    return idf(holders, this.slots.size);
  }
}

const idf = (holders: number, all: number) => Math.log(1 + (all - holders + 0.5) / (holders + 0.5));
