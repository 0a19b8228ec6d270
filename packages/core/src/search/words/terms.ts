import { Converter } from 'opencc-js/t2cn';
import { stem } from 'porter2';
import { CHINESE_FILLER, STOP_WORDS } from './stop-words';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー';
const WORD = new RegExp(`[${UNSPACED}]+|\\b[cf](?:\\+\\+|#)|[[\\p{L}\\p{N}\\p{M}]--[${UNSPACED}]]+`, 'gv');
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
/** Longer than any word: a hash, or encoded data. */
const MAX_WORD = 40;

let toSimplified: ((text: string) => string) | undefined;

/** Runs of letters and digits, in lower case. A run of a script without spaces counts as one word. */
export const wordsOf = (text: string): string[] => text.normalize('NFKC').toLowerCase().match(WORD) ?? [];

export const isUnspaced = (word: string): boolean => IS_UNSPACED.test(word);

/** One spelling for each word: simplified characters, and no accents. */
export function fold(word: string): string {
  if (!isUnspaced(word)) return word.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return (toSimplified ??= Converter({ from: 't', to: 'cn' }))(word);
}

export const stemOf = (word: string): string => stem(fold(word));

/** What a word is indexed under: its stem; or, in a script without spaces, its overlapping pairs of characters. */
export function termsOfWord(word: string): string[] {
  const folded = fold(word);
  if (isUnspaced(word)) return folded.split(CHINESE_FILLER).flatMap(pairsOf);
  return !folded || STOP_WORDS.has(folded) || folded.length > MAX_WORD ? [] : [stem(folded)];
}

export const termsOf = (text: string): string[] => wordsOf(text).flatMap(termsOfWord);

function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.length < 2 ? characters : characters.slice(1).map((second, at) => characters[at] + second);
}
