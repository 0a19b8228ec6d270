import { LineBreaker } from 'linebreak';
import { graphemesOf, widthOf, type Font } from './measure';

/** What XML forbids, and what would turn text around or take no room. */
const UNFIT = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;
const CLOSING = /^[\p{Pe}\p{Pf},.;:!?%，。、；：！？％…]/u;
const OPENING = /[\p{Ps}\p{Pi}]$/u;
/** More than the most lines of the smallest type can show. */
const READ_CHARS = 2000;

const clean = (text: string) =>
  text
    .slice(0, READ_CHARS)
    .replace(/[\t-\r\u0085]/g, ' ')
    .replace(UNFIT, '')
    .replace(PILED_MARKS, '$1')
    .replace(/\s+/g, ' ')
    .trim();

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** The runs between the places where Unicode allows a line to break. A Chinese word is kept whole too. */
function* wordsOf(text: string): Generator<string> {
  const starts = new Set([...Array.from(segmenter.segment(text), ({ index }) => index), text.length]);
  const breaker = new LineBreaker(text);
  for (let from = 0, next = breaker.nextBreak(); next; next = breaker.nextBreak())
    if (starts.has(next.position)) yield text.slice(from, (from = next.position));
}

/** For a word that is wider than a line: its letters, with their punctuation while that fits. */
function piecesOf(word: string, fits: (text: string) => boolean): string[] {
  const pieces: string[] = [];
  for (const grapheme of graphemesOf(word)) {
    const last = pieces.at(-1) ?? '';
    const clings = last && (grapheme === ' ' || CLOSING.test(grapheme) || OPENING.test(last));
    if (clings && fits(last + grapheme)) pieces[pieces.length - 1] += grapheme;
    else pieces.push(grapheme);
  }
  return pieces;
}

/** Lines that are fit for XML and no wider than `width`. The last ends in "…" if text was left out. */
export function wrap(text: string, font: Font, width: number, maxLines: number): string[] {
  const fits = (line: string) => widthOf(line.trimEnd(), font) <= width;
  const lines: string[] = [];
  let line = '';
  for (const word of wordsOf(clean(text)))
    for (const piece of fits(word) ? [word] : piecesOf(word, fits)) {
      if (!line || fits(line + piece)) line += piece;
      else if (lines.length + 1 === maxLines) return [...lines, cutShort(line + piece, fits)];
      else {
        lines.push(line.trimEnd());
        line = piece;
      }
    }
  return line ? [...lines, line.trimEnd()] : lines;
}

/** Ends on a whole word, unless that would waste much of the line. */
function cutShort(overfull: string, fits: (text: string) => boolean): string {
  const [byWords = '', byLetters = ''] = [[...wordsOf(overfull)], graphemesOf(overfull)].map((kept) => {
    const ended = () => `${kept.join('').replace(/[\s,.;:，。、；：\p{Ps}\p{Pi}]+$/u, '')}…`;
    while (kept.length > 0 && !fits(ended())) kept.pop();
    return ended();
  });
  return byWords.length < 0.7 * byLetters.length ? byLetters : byWords;
}

/** As `wrap`, but with lines of about one length, so that a headline does not end in a lone word. */
export function wrapEvenly(text: string, font: Font, width: number, maxLines: number): string[] {
  const letters = (lines: string[]) => lines.join('').replaceAll(' ', '');
  const longestWord = Math.max(...Array.from(wordsOf(clean(text)), (word) => widthOf(word, font)));
  let lines = wrap(text, font, width, maxLines);
  for (let narrow = width - font.size; narrow > Math.max(width * 0.6, longestWord); narrow -= font.size) {
    const tighter = wrap(text, font, narrow, lines.length);
    if (letters(tighter) !== letters(lines)) break;
    lines = tighter;
  }
  return lines;
}
