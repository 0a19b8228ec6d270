import { mark } from '../explain/mark';
import { placeWords } from '../explain/place-words';
import { termsOfWord } from '../words/terms';
import { likenessOf, textOf, type Described, type Weighed } from './weigh-descriptions';

const MOST = 8;

/** The words that do most to make `own` like `other`, as `entry` spells them. */
export function sharedWords(entry: Described, own: Weighed, other: Weighed, terms: readonly string[]): string[] {
  const parts: { term: string; part: number }[] = [];
  likenessOf(own, other, (term, part) => parts.push({ term: terms[term]!, part }));
  const best = parts.sort((a, b) => b.part - a.part).slice(0, MOST);
  const unseen = new Set(best.map(({ term }) => term));
  const text = textOf(entry);
  const spans = placeWords(text, (word) =>
    termsOfWord(word).flatMap((term) => (unseen.delete(term) ? [[term, { answers: term }] as const] : [])),
  );
  return [...new Set(mark(text, spans).filter((_, at) => at % 2))];
}
