import type { Marked } from '@skillhub/contract';
import type { Span } from './place-words';

/** In columns: about as much as a line of a card shows, and how much of that may come before the first match. */
const [LINE, LEAD_IN] = [44, 20];
const EXCERPT = 240;
const WIDE = /[\u2e80-\ud7ff\uff00-\uff60]/g;

const inOrder = (spans: readonly Span[]) => spans.toSorted((a, b) => a.start - b.start);

/** The text between `from` and `to`, cut at the spans. Spans that touch become one. */
export function mark(text: string, spans: readonly Span[], from = 0, to = text.length): Marked {
  const cuts = [from];
  for (const span of inOrder(spans)) {
    const [start, end] = [Math.max(span.start, from), Math.min(span.end, to)];
    if (start >= end) continue;
    const last = cuts.at(-1) ?? from;
    if (cuts.length > 1 && start <= last) cuts.splice(-1, 1, Math.max(last, end));
    else cuts.push(start, end);
  }
  return cuts.map((cut, at) => text.slice(cut, cuts[at + 1] ?? to));
}

/** The part of the text that shows the most different words of `sought` in its first `lines`. */
export function excerpt(text: string, spans: readonly Span[], lines: number, sought = spans): Marked {
  const width = 1 + (text.match(WIDE)?.length ?? 0) / (text.length || 1);
  const [glance, lead] = [(lines * LINE) / width, Math.round(LEAD_IN / width)];
  const sorted = inOrder(sought);
  const wordsFrom = (first: number, start: number) => {
    const words = new Set<string>();
    for (let at = first, span = sorted[at]; span && span.end <= start + glance; span = sorted[++at])
      words.add(span.answers);
    return words.size;
  };
  let [from, most] = [0, wordsFrom(0, 0)];
  sorted.forEach(({ start }, at) => {
    const count = wordsFrom(at, start - lead);
    if (count > most) [from, most] = [leadIn(text, start, lead), count];
  });
  const to = wholeCharacter(text, Math.min(from + EXCERPT, text.length));
  const pieces = mark(text, spans, from, to).map((piece) => piece.replace(/\s+/g, ' '));
  if (from > 0) pieces[0] = `…${pieces[0]}`;
  if (to < text.length) pieces.push(`${pieces.pop()}…`);
  return pieces;
}

/** Starts at a word, where there are spaces. */
function leadIn(text: string, start: number, lead: number): number {
  if (start <= lead) return 0;
  return wholeCharacter(text, start - lead + text.slice(start - lead, start).search(/\s/) + 1);
}

const wholeCharacter = (text: string, at: number) => (/[\udc00-\udfff]/.test(text.charAt(at)) ? at - 1 : at);
