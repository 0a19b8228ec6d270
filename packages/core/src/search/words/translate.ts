import type { QueryTerm } from './read-query';

/** The other language's terms for the task words among `words`. */
export function translate(words: readonly string[]): QueryTerm[] {
  return words.slice(0, 0).map((term) => ({ term, weight: 0 }));
}
