import { TimeSlicer } from '../../time-slicer';
import type { Postings } from './posting';

/** Postings in flat arrays. Never changed once made. */
export interface Segment {
  /** Sorted. */
  terms: string[];
  /** Where each term's postings start, and then where the last one's end. */
  starts: Uint32Array;
  postings: Int32Array;
}

export const EMPTY_SEGMENT: Segment = { terms: [], starts: new Uint32Array(1), postings: new Int32Array(0) };

/** The place of the first term that is not before `term`. */
export function seek({ terms }: Segment, term: string): number {
  let [low, high] = [0, terms.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((terms[middle] ?? '') < term) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const postingsAt = ({ starts, postings }: Segment, at: number): Int32Array =>
  postings.subarray(starts[at], starts[at + 1]);

/** A segment with the postings of both, less those of slots that are not `live`. */
export async function merge(old: Segment, added: ReadonlyMap<string, Postings>, live: Uint8Array): Promise<Segment> {
  const slicer = new TimeSlicer();
  const fresh = [...added.keys()].sort();
  let size = old.postings.length;
  for (const list of added.values()) size += list.length;
  const [postings, terms, starts] = [new Int32Array(size), [] as string[], [0]];
  let end = 0;
  function copy(list: Postings = []) {
    for (let at = 0; at < list.length; at += 2) {
      const slot = list[at] ?? 0;
      if (!live[slot]) continue;
      postings[end++] = slot;
      postings[end++] = list[at + 1] ?? 0;
    }
  }
  for (let left = 0, right = 0, step = 0; ; step++) {
    const [a, b] = [old.terms[left], fresh[right]];
    const term = b === undefined || (a !== undefined && a < b) ? a : b;
    if (term === undefined) break;
    if (term === a) copy(postingsAt(old, left++));
    if (term === b) {
      copy(added.get(term));
      right++;
    }
    if (end !== starts.at(-1)) {
      terms.push(term);
      starts.push(end);
    }
    if (step % 256 === 0 && slicer.due) await slicer.pause();
  }
  // Copied, because a term that was cut from a body would keep the whole body in memory.
  return { terms: splitTerms(terms.join('\n')), starts: Uint32Array.from(starts), postings: postings.subarray(0, end) };
}

export const splitTerms = (lines: string): string[] => (lines ? lines.split('\n') : []);
