import { TimeSlicer } from '../../time-slicer';

/** A posting is one number: a slot, and below it a byte of impact. */
export const IMPACT_BITS = 8;

/** Postings in flat arrays. Never changed once made. */
export interface Segment {
  /** Sorted. */
  terms: string[];
  /** Where each term's postings start, and then where the last one's end. */
  starts: Uint32Array;
  postings: Uint32Array;
}

export const EMPTY_SEGMENT: Segment = { terms: [], starts: new Uint32Array(1), postings: new Uint32Array(0) };

/** The place of the first term that is not before `term`. */
export function seek({ terms }: Segment, term: string): number {
  let [low, high] = [0, terms.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (terms[middle]! < term) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const postingsAt = ({ starts, postings }: Segment, at: number): Uint32Array =>
  postings.subarray(starts[at], starts[at + 1]);

/** A segment with the postings of both, less those of slots that are not `live`. */
export async function merge(old: Segment, added: ReadonlyMap<string, number[]>, live: Uint8Array): Promise<Segment> {
  const slicer = new TimeSlicer();
  const fresh = [...added.keys()].sort();
  let size = old.postings.length;
  for (const list of added.values()) size += list.length;
  const [postings, terms, starts] = [new Uint32Array(size), [] as string[], [0]];
  let end = 0;
  const copy = (list: ArrayLike<number>) => {
    for (let at = 0; at < list.length; at++) if (live[list[at]! >>> IMPACT_BITS]) postings[end++] = list[at]!;
  };
  for (let [left, right] = [0, 0]; left < old.terms.length || right < fresh.length;) {
    const [a, b] = [old.terms[left], fresh[right]];
    const term = b === undefined || (a !== undefined && a < b) ? a! : b;
    if (term === a) copy(postingsAt(old, left++));
    if (term === b) copy(added.get(fresh[right++]!)!);
    if (end > starts.at(-1)!) {
      terms.push(term);
      starts.push(end);
    }
    if ((left + right) % 256 === 0 && slicer.due) await slicer.pause();
  }
  // A term that was cut from a body would keep the whole body in memory.
  const copies = terms.length ? terms.join('\n').split('\n') : [];
  return { terms: copies, starts: Uint32Array.from(starts), postings: postings.subarray(0, end) };
}
