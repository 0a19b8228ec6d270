import { readableWords } from '../explain/readable-words';
import { termsOfWord } from '../words/terms';
import { nth } from './nth';
import { likenessOf, textOf, type Described, type Weighed } from './weigh-descriptions';

const MOST = 8;

/** The words that do most to make `own` like `other`, as `entry` spells them. */
export function sharedWords(entry: Described, own: Weighed, other: Weighed, terms: readonly string[]): string[] {
  const parts = new Map<string, number>();
  likenessOf(own, other, (term, part) => parts.set(nth(terms, term), part));
  const shared: { word: string; part: number }[] = [];
  for (const word of new Set(readableWords(textOf(entry)))) {
    const spelt = word.length > 1 && /\p{L}/u.test(word) ? termsOfWord(word) : [];
    const part = Math.min(...spelt.map((term) => parts.get(term) ?? 0));
    if (spelt.length === 0 || part === 0) continue;
    shared.push({ word, part });
    for (const term of spelt) parts.delete(term);
  }
  return shared
    .sort((a, b) => b.part - a.part)
    .slice(0, MOST)
    .map(({ word }) => word);
}
