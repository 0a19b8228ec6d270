import type { Postings } from './posting';
import { EMPTY_SEGMENT, merge, postingsAt, seek, type Segment } from './segment';

/** A word index with nothing pending. `keys` is by slot; a free slot has none. */
export interface SealedWords extends Segment {
  keys: (string | undefined)[];
}

/** Postings: a sealed segment and the changes since. A key keeps its slot for as long as it is in the index. */
export class WordIndex {
  private segment: Segment;
  private readonly keys: (string | undefined)[];
  private readonly slots = new Map<string, number>();
  private recent = new Map<string, number[]>();
  /** Slots that no posting names any more. */
  private free: number[] = [];
  private added = 0;
  private removed = 0;

  constructor({ keys, ...segment }: SealedWords = { keys: [], ...EMPTY_SEGMENT }) {
    this.segment = segment;
    this.keys = keys;
    keys.forEach((key, slot) => (key === undefined ? this.free.push(slot) : this.slots.set(key, slot)));
  }

  get size(): number {
    return this.slots.size;
  }

  /** One more than the highest slot. */
  get capacity(): number {
    return this.keys.length;
  }

  /** Keys added or removed since the last seal. */
  get changes(): number {
    return this.added + this.removed;
  }

  slotOf(key: string): number | undefined {
    return this.slots.get(key);
  }

  isLive(slot: number): boolean {
    return this.keys[slot] !== undefined;
  }

  add(key: string, marks: ReadonlyMap<string, number>): number {
    const slot = this.free.pop() ?? this.keys.length;
    this.keys[slot] = key;
    this.slots.set(key, slot);
    for (const [term, mark] of marks) {
      const list = this.recent.get(term);
      if (list) list.push(slot, mark);
      else this.recent.set(term, [slot, mark]);
    }
    this.added++;
    return slot;
  }

  keepOnly(wanted: { has(key: string): boolean }): void {
    for (const [key, slot] of this.slots) {
      if (wanted.has(key)) continue;
      this.slots.delete(key);
      this.keys[slot] = undefined;
      this.removed++;
    }
  }

  /** Folds the changes into the segment. Searches may go on meanwhile; changes may not. */
  async seal(): Promise<SealedWords> {
    const live = Uint8Array.from(this.keys, (key) => Number(key !== undefined));
    this.segment = await merge(this.segment, this.recent, live);
    this.recent = new Map();
    this.free = this.keys.flatMap((key, slot) => (key === undefined ? slot : []));
    this.added = this.removed = 0;
    return { ...this.segment, keys: this.keys };
  }

  /** They may name slots that were removed. */
  postings(term: string): Int32Array[] {
    const at = seek(this.segment, term);
    const recent = this.recent.get(term);
    const lists = this.segment.terms[at] === term ? [postingsAt(this.segment, at)] : [];
    return recent ? [...lists, new Int32Array(recent)] : lists;
  }

  *postingsFrom(prefix: string): Iterable<Int32Array> {
    const { segment } = this;
    for (let at = seek(segment, prefix); segment.terms[at]?.startsWith(prefix); at++) yield postingsAt(segment, at);
    for (const [term, list] of this.recent) if (term.startsWith(prefix)) yield new Int32Array(list);
  }

  /** How many keys the postings name. */
  holders(lists: readonly Postings[]): number {
    let count = 0;
    for (const list of lists) {
      if (this.removed === 0) count += list.length / 2;
      else for (let at = 0; at < list.length; at += 2) if (this.isLive(list[at] ?? 0)) count++;
    }
    return count;
  }
}
