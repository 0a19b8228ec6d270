import { isUnspaced, wordsOf } from '../words/terms';

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** Words fit to show. Unlike the index's pairs of characters, those of a script without spaces are cut by dictionary. */
export const readableWords = (text: string): string[] =>
  wordsOf(text).flatMap((word) =>
    isUnspaced(word) ? [...segmenter.segment(word)].map(({ segment }) => segment) : word,
  );
