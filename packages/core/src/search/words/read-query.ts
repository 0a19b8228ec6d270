import { fold, isUnspaced, lastResorts, phrasesOf, stemOf, termsOf, termsOfWord, wholeName, wordsOf } from './terms';
import { translate } from './translate';

export interface QueryTerm {
  term: string;
  weight: number;
  /** The typed word that it translates, if it was not typed itself. */
  translates?: string;
}

export interface Query {
  terms: QueryTerm[];
  /** Terms for several words together, which no single word of a skill shows. */
  phrases: QueryTerm[];
  /** The last word, which may be unfinished. Every term that starts with it matches. */
  prefix?: string;
  /** The stems of words that start with `prefix`, where it has run past them: "migrat" for "migratio". */
  overshot: string[];
}

const INTO_ENGLISH = 1;
const INTO_CHINESE = 0.3;
/** The share that a translation's less common forms get. */
const OTHER_FORM = 0.5;
const ENDINGS = 'g ng n on ion tion ation t nt ent y ty ity d s e ve l ce r'.split(' ');

/** Pairs of characters overlap, and many span two words. */
export const ownWeight = (term: string): number => (isUnspaced(term) ? 0.7 : 1);

/** `typing` says that the text is still being typed. */
export function readQuery(text: string, typing = false): Query {
  const words = wordsOf(text);
  const typed = words.flatMap(termsOfWord);
  const counts = new Map<string, number>();
  for (const term of typed.length ? typed : lastResorts(words)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const terms: QueryTerm[] = [...counts].map(([term, count]) => ({
    term,
    weight: Math.sqrt(count) * ownWeight(term),
  }));
  terms.push(...translations(words).filter(({ term }) => !counts.has(term)));

  // One character is never a whole term in a script without spaces, and two always are.
  const last = fold(words.at(-1) ?? '');
  const isOpen = isUnspaced(last) ? last.length === 1 && (typing || words.length === 1) : typing && !/\s$/.test(text);
  const prefix = (isOpen && last) || undefined;
  const overshot = prefix ? ENDINGS.map((ending) => stemOf(prefix + ending)).filter((s) => !s.startsWith(prefix)) : [];
  const phrases = [...new Set(phrasesOf(typed))].map((term) => ({ term, weight: 1 }));
  // Enough to put a skill first when the query is its name.
  if (words.length) phrases.push({ term: wholeName(words), weight: 2 + 2 * terms.length });
  return { terms, phrases, prefix, overshot: [...new Set(overshot)] };
}

function translations(words: readonly string[]): QueryTerm[] {
  const found = new Map<string, QueryTerm>();
  for (const { typed, senses } of new Map(translate(words).map((each) => [each.typed, each])).values()) {
    const share = (isUnspaced(typed) ? INTO_ENGLISH : INTO_CHINESE) / Math.sqrt(senses.length);
    for (const forms of senses)
      forms.map(termsOf).forEach((terms, place) => {
        const weight = (share * (place ? OTHER_FORM : 1)) / terms.length;
        for (const term of terms)
          if (weight > (found.get(term)?.weight ?? 0)) found.set(term, { term, weight, translates: typed });
      });
  }
  return [...found.values()];
}
