import { addToGroup } from '../../add-to-group';
import { flatten, fold, isUnspaced, termsOf, wordsOf } from '../words/terms';

/** Why a term of some text is of interest. */
export interface Wanted {
  /** The typed term that it answers. */
  answers: string;
  /** The typed word, if it answers in the other language. */
  translates?: string;
}

export interface Span extends Wanted {
  start: number;
  end: number;
}

export type WantedIn = (word: string) => readonly (readonly [term: string, why: Wanted])[];

/** A character with all that normalisation may join to it. */
const CLUSTER = /[^][\p{M}\u1160-\u11ff\uff9e\uff9f]*/gu;
const ASCII = /^[\0-\x7f]*$/;

/** The text as search reads it, and the way from a stretch of that back to the text as it was written. */
function flatView(text: string) {
  const [starts, ends] = [[] as number[], [] as number[]];
  if (!ASCII.test(text))
    for (const { 0: cluster, index } of text.matchAll(CLUSTER))
      for (let left = flatten(cluster).length; left > 0; left--) {
        starts.push(index);
        ends.push(index + cluster.length);
      }
  const span = (start: number, end: number, why: Wanted): Span => ({
    start: starts[start] ?? start,
    end: ends[end - 1] ?? end,
    ...why,
  });
  return { flat: flatten(text), span };
}

/** Where the text holds the terms that `wantedIn` picks from each of its words. */
export function placeWords(text: string, wantedIn: WantedIn): Span[] {
  const { flat, span } = flatView(text);
  const spans: Span[] = [];
  let from = 0;
  for (const word of wordsOf(text)) {
    const start = flat.indexOf(word, from);
    if (start < 0) continue;
    from = start + word.length;
    const wanted = wantedIn(word);
    if (wanted.length === 0) continue;
    if (!isUnspaced(word)) for (const [, why] of wanted) spans.push(span(start, from, why));
    else for (const [a, b, why] of withinRun(word, wanted)) spans.push(span(start + a, start + b, why));
  }
  return spans;
}

export const piecesOf = (query: string): string[] => [...new Set(flatten(query).split(/\s+/))].filter(Boolean);

/** Where the text first holds each piece, as letters and not as a word. */
export function placePieces(text: string, pieces: readonly string[]): Span[] {
  if (pieces.length === 0) return [];
  const { flat, span } = flatView(text);
  return pieces.flatMap((piece) => {
    const at = flat.indexOf(piece);
    return at < 0 ? [] : [piece, ...termsOf(piece)].map((answers) => span(at, at + piece.length, { answers }));
  });
}

/** Where a run holds each of the terms, which have one character or two. Folding keeps the number of characters, but not of code units. */
function withinRun(run: string, wanted: ReturnType<WantedIn>) {
  const whys = new Map<string, Wanted[]>();
  for (const [term, why] of wanted) addToGroup(whys, term, why);
  const [written, folded] = [[...run], [...fold(run)]];
  const places: [start: number, end: number, why: Wanted][] = [];
  let start = 0;
  written.forEach((character, at) => {
    for (let end = at + 1; end <= Math.min(at + 2, written.length); end++)
      for (const why of whys.get(folded.slice(at, end).join('')) ?? [])
        places.push([start, start + written.slice(at, end).join('').length, why]);
    start += character.length;
  });
  return places;
}
