import { isUnspaced, wordsOf } from '../words/terms';

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
/** Each segment comes with a copy of its whole input, so a long run is given in parts. */
const PART = /.{1,256}/gu;

const cut = (part: string) => Array.from(segmenter.segment(part), ({ segment }) => segment);

/** Words fit to show. Unlike the index's pairs of characters, those of a script without spaces are cut by dictionary. */
export const readableWords = (text: string): string[] =>
  wordsOf(text).flatMap((word) => (isUnspaced(word) ? (word.match(PART) ?? []).flatMap(cut) : word));
