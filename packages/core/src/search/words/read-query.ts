import { fold, isUnspaced, termsOf, termsOfWord, wordsOf } from './terms';
import { translate } from './translate';

export interface QueryTerm {
  term: string;
  weight: number;
  /** The typed word that it translates, if it was not typed itself. */
  translates?: string;
}

export interface Query {
  terms: QueryTerm[];
  /** The last word, which may be unfinished. Every term that starts with it matches. */
  prefix?: string;
}

/** `typing` says that the text is still being typed. */
export function readQuery(text: string, typing = false): Query {
  const words = wordsOf(text);
  const counts = new Map<string, number>();
  for (const term of words.flatMap(termsOfWord)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const terms: QueryTerm[] = [...counts].map(([term, count]) => ({ term, weight: Math.sqrt(count) }));
  for (const { typed, senses } of translate(words))
    for (const term of senses.flat().flatMap(termsOf))
      if (!counts.has(term) && counts.set(term, 0)) terms.push({ term, weight: 0.3, translates: typed });

  const last = fold(words.at(-1) ?? '');
  const isOpen = typing && !/\s$/.test(text) && (!isUnspaced(last) || last.length === 1);
  return { terms, prefix: (isOpen && last) || undefined };
}
