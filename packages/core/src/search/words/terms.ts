import { Converter } from 'opencc-js/t2cn';
import { stem } from 'porter2';
import { CHINESE_FILLER, STOP_WORDS } from './stop-words';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー';
/** C++, C#, A/B, R&D and e-mail are words. */
const SIGNED = '\\b(?:[cf](?:\\+\\+|#)|[a-z][\\/&][a-z]\\b|e-(?:mail|book|commerce)[a-z]*)';
const WORD = new RegExp(`[${UNSPACED}]+|${SIGNED}|[\\p{L}\\p{N}][[\\p{L}\\p{N}\\p{M}]--[${UNSPACED}]]*`, 'gv');
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
/** Longer than any word: a hash, or encoded data. */
const MAX_WORD = 40;

let toSimplified: ((text: string) => string) | undefined;

/** One width and one case, and none of the unseen characters that come with pasted text, such as soft hyphens. */
export const flatten = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{DI}/gu, '');

/** Runs of letters and digits, in lower case. A run of a script without spaces counts as one word. */
export const wordsOf = (text: string): string[] => flatten(text).match(WORD) ?? [];

export const isUnspaced = (word: string): boolean => IS_UNSPACED.test(word);

/** One spelling for each word: simplified characters, and no accents. */
export function fold(word: string): string {
  if (!isUnspaced(word)) return word.normalize('NFD').replace(/[\u0300-\u036f/&-]/g, '');
  return (toSimplified ??= Converter({ from: 't', to: 'cn' }))(word);
}

export const stemOf = (word: string): string => stem(fold(word));

/** What a word is indexed under: its stem; or, in a script without spaces, its overlapping pairs of characters. */
export function termsOfWord(word: string): string[] {
  if (isUnspaced(word)) return fold(word).split(CHINESE_FILLER).flatMap(pairsOf);
  return STOP_WORDS.has(word) || word.length > MAX_WORD ? [] : [stemOf(word)];
}

export const termsOf = (text: string): string[] => wordsOf(text).flatMap(termsOfWord);

/** Terms for the words that have none. They find a skill only for a query that has nothing else, such as "help". */
export const lastResorts = (words: readonly string[]): string[] =>
  words.filter((word) => word.length <= MAX_WORD && termsOfWord(word).length === 0).map(stemOf);

/** The term for a name as a whole. No word starts as it does. */
export const wholeName = (words: readonly string[]): string => `=${words.map(fold).join('')}`;

/** Each term with the next, which tells "code review" from "review" and "code". */
export const phrasesOf = (terms: readonly string[]): string[] =>
  terms.flatMap((term, at) => {
    const next = terms[at + 1];
    return next === undefined || isUnspaced(term) || isUnspaced(next) ? [] : `${term} ${next}`;
  });

function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.length < 2 ? characters : characters.slice(1).map((second, at) => characters[at] + second);
}
