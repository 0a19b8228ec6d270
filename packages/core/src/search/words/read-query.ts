import { fold, isUnspaced, lastResorts, phrasesOf, stemOf, termsOf, termsOfWord, wholeName, wordsOf } from './terms';
import { translate } from './translate';

export interface QueryTerm {
  term: string;
  weight: number;
  /** The typed word that it translates, if it was not typed itself. */
  translates?: string;
}

/** A task word: the terms that were typed for it, and those of each of its forms in the other language. */
export interface Concept {
  typed: string[];
  weight: number;
  forms: { text: string; terms: string[]; weight: number }[];
  /** Its forms in its own language. Ranking does better without them. */
  synonyms: string[];
}

export interface Query {
  terms: QueryTerm[];
  concepts: Concept[];
  /** Terms for several words together, which no single word of a skill shows. */
  phrases: QueryTerm[];
  /** The last word, which may be unfinished. Every term that starts with it matches. */
  prefix?: string;
  /** The stems of words that start with `prefix`, where it has run past them: "migrat" for "migratio". */
  overshot: string[];
}

/** A Chinese word also stands for the pairs of characters that straddle it, which no translation can match. */
const CHINESE_WORD = 1.4;
/** The share that a translation's less common forms get. */
const OTHER_FORM = 0.7;
const ENDINGS = 'g ng n on ion tion ation t nt ent y ty ity d s e ve l ce r'.split(' ');

/** Pairs of characters overlap, and many span two words. */
const ownWeight = (term: string): number => (isUnspaced(term) ? 0.7 : 1);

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
  const concepts = conceptsOf(words);
  for (const [translates, { forms }] of concepts)
    for (const form of forms)
      for (const term of form.terms.filter((each) => !counts.has(each))) {
        counts.set(term, 0);
        terms.push({ term, weight: form.weight / form.terms.length, translates });
      }

  // One character is never a whole term in a script without spaces, and two always are.
  const last = fold(words.at(-1) ?? '');
  const isOpen = isUnspaced(last) ? last.length === 1 && (typing || words.length === 1) : typing && !/\s$/.test(text);
  const prefix = (isOpen && last) || undefined;
  const overshot = prefix ? ENDINGS.map((ending) => stemOf(prefix + ending)).filter((s) => !s.startsWith(prefix)) : [];
  const phrases = [...new Set(phrasesOf(typed))].map((term) => ({ term, weight: 1 }));
  // Enough to put a skill first when the query is its name.
  if (words.length) phrases.push({ term: wholeName(words), weight: 2 + 2 * terms.length });
  return { terms, concepts: [...concepts.values()], phrases, prefix, overshot: [...new Set(overshot)] };
}

/** By the typed word. */
export function conceptsOf(words: readonly string[]): Map<string, Concept> {
  const concepts = new Map<string, Concept>();
  for (const { typed, senses, synonyms } of translate(words)) {
    if (concepts.has(typed)) continue;
    const forms = senses.flatMap((sense) =>
      sense.map((form, place) => ({ text: form, terms: termsOf(form), weight: place ? OTHER_FORM : 1 })),
    );
    concepts.set(typed, {
      typed: termsOf(typed),
      weight: isUnspaced(typed) ? CHINESE_WORD : 1,
      forms,
      synonyms,
    });
  }
  return concepts;
}
