import type { Marked } from '@skillhub/contract';
import type { Span } from './place-words';

/** About as much as a card shows, and how much of that may come before the first match. */
const [GLANCE, LEAD_IN] = [80, 24];
const EXCERPT = 240;

const inOrder = (spans: readonly Span[]) => spans.toSorted((a, b) => a.start - b.start);

/** The text between `from` and `to`, cut at the spans. Spans that touch become one. */
export function mark(text: string, spans: readonly Span[], from = 0, to = text.length): Marked {
  const cuts = [from];
  for (const span of inOrder(spans)) {
    const [start, end] = [Math.max(span.start, from), Math.min(span.end, to)];
    if (start >= end) continue;
    if (cuts.length > 1 && start <= cuts.at(-1)!) cuts.push(Math.max(cuts.pop()!, end));
    else cuts.push(start, end);
  }
  return cuts.map((cut, at) => text.slice(cut, cuts[at + 1] ?? to));
}

/** The part of the text that shows the most different words of `sought` at a glance. */
export function excerpt(text: string, spans: readonly Span[], sought = spans): Marked {
  const sorted = inOrder(sought);
  const wordsFrom = (first: number, start: number) => {
    const words = new Set<string>();
    for (let at = first; at < sorted.length && sorted[at]!.end <= start + GLANCE; at++) words.add(sorted[at]!.answers);
    return words.size;
  };
  let [from, most] = [0, wordsFrom(0, 0)];
  sorted.forEach(({ start }, at) => {
    const count = wordsFrom(at, start - LEAD_IN);
    if (count > most) [from, most] = [leadIn(text, start), count];
  });
  const to = wholeCharacter(text, Math.min(from + EXCERPT, text.length));
  const pieces = mark(text, spans, from, to).map((piece) => piece.replace(/\s+/g, ' '));
  if (from > 0) pieces[0] = `…${pieces[0]}`;
  if (to < text.length) pieces.push(`${pieces.pop()}…`);
  return pieces;
}

/** Starts at a word, where there are spaces. Characters of scripts without them are twice as wide. */
function leadIn(text: string, start: number): number {
  if (start <= LEAD_IN) return 0;
  const space = text.slice(start - LEAD_IN, start).search(/\s/);
  return space < 0 ? wholeCharacter(text, start - LEAD_IN / 2) : start - LEAD_IN + space + 1;
}

const wholeCharacter = (text: string, at: number) => (/[\udc00-\udfff]/.test(text.charAt(at)) ? at - 1 : at);
