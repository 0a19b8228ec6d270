export interface Font {
  size: number;
  bold?: boolean;
}

/** Helvetica, Arial and Liberation Sans have the same widths, and nearly every system has one of them. */
export const FONT_FAMILY =
  "Helvetica, Arial, 'Liberation Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/** From the space to the tilde, in thousandths of the size. */
const REGULAR = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
  556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
  722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
  556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
  260, 334, 584,
];
const BOLD = [
  278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
  556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833,
  722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611,
  556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389,
  280, 389, 584,
];
/** The first that fits counts. Those for other scripts are averages. */
const OTHERS: [RegExp, number][] = [
  [/\p{Emoji_Presentation}|\uFE0F/u, 1250],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{So}\u3000-\u30FF\uFF01-\uFF60—…→]/u, 1000],
  [/[·‘’]/u, 280],
  [/[“”]/u, 420],
  [/\p{sc=Arabic}/u, 480],
  [/(?!\p{sc=Latin})\p{Lu}/u, 700],
];
const AVERAGE = 600;

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
export const graphemesOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

export function widthOf(text: string, { size, bold }: Font): number {
  const widths = graphemesOf(text).map((grapheme) => {
    const plain = (bold ? BOLD : REGULAR)[grapheme.normalize('NFD').charCodeAt(0) - 32];
    return OTHERS.find(([kind]) => kind.test(grapheme))?.[1] ?? plain ?? AVERAGE;
  });
  return (widths.reduce((sum, width) => sum + width, 0) * size) / 1000;
}
