import { readableWords } from '../explain/readable-words';
import { conceptsOf, type Concept } from './read-query';
import { CHINESE_FILLER } from './stop-words';
import { tellingness } from './tellingness';
import { fold, isUnspaced, termsOf, wordsOf } from './terms';

/** One thing that a text speaks of. */
export interface TellingWord {
  typed: string;
  /** Itself, or its commonest translation. */
  english: string | undefined;
  weight: number;
  /** As typed, then in the other language, then its synonyms. */
  forms: { terms: string[]; credit: number }[];
}

/** How strongly something has a term, where 1 is in full. */
export type Strength = (term: string) => number;

const [TRANSLATED, SYNONYM] = [0.95, 0.8];
/** The most that a Chinese word weighs if the lexicon lacks it: no skill in English can bear it out. */
const UNTRANSLATED = 0.55;
const PARTICLE = /[从在用到成为和与及或并对给将里中上下做写画一份个出去来再按向]/;

export const termSet = (words: string): ReadonlySet<string> => new Set(termsOf(words));

/** A text's words with their translations. The weights depend on no library, so they mean the same among five skills as among thousands. */
export function tellingWords(text: string): TellingWord[] {
  const found = new Map<string, TellingWord>();
  const words = wordsOf(text).map(fold);
  const concepts = new Map<string, Concept>();
  // A phrase's translation stands for each of its words.
  for (const [phrase, concept] of conceptsOf(words)) for (const word of phrase.split(' ')) concepts.set(word, concept);
  for (const typed of words.flatMap((word) => (isUnspaced(word) ? splitRun(word) : word))) {
    const terms = termsOf(typed);
    if (terms.length === 0 || /^\d+$/.test(typed)) continue;
    const { forms = [], synonyms = [] } = concepts.get(typed) ?? {};
    const english = isUnspaced(typed) ? forms[0]?.text : typed;
    found.set(terms.join(' '), {
      typed,
      english,
      weight: Math.min(weightOf(typed), english ? weightOf(english) : UNTRANSLATED),
      forms: [
        { terms, credit: 1 },
        ...forms.map(({ terms }) => ({ terms, credit: TRANSLATED })),
        ...synonyms.map((form) => ({ terms: termsOf(form), credit: SYNONYM })),
      ].filter((form) => form.terms.length > 0),
    });
  }
  return [...found.values()];
}

/** Vague words may say more together, as "weekly report" does. */
const weightOf = (text: string) =>
  Math.min(
    1,
    termsOf(text).reduce((sum, term) => sum + tellingness(term), 0),
  );

export const isTelling = ({ weight }: TellingWord): boolean => weight > 0.5;

/** That of its best form. A form is as strong as the weakest of its terms. */
export const strengthOf = ({ forms }: TellingWord, strength: Strength): number =>
  Math.max(...forms.map(({ terms, credit }) => credit * Math.min(...terms.map(strength))));

/** The words' weight that `strength` bears out. */
export const weightBorne = (words: readonly TellingWord[], strength: Strength): number =>
  words.reduce((sum, word) => sum + word.weight * strengthOf(word, strength), 0);

/** The words that the lexicon knows, and the dictionary's for the rest. A lone character is not indexed, so it is left out. */
function splitRun(run: string): string[] {
  const known = [...conceptsOf([run]).keys()];
  const rest = known.reduce((left, word) => left.replaceAll(word, ' '), run).replace(CHINESE_FILLER, ' ');
  // The dictionary takes a word that it does not know for lone characters, which are joined again here.
  const rejoined = (part: string) =>
    readableWords(part).map((piece) => (piece.length > 1 ? ` ${piece} ` : piece.replace(PARTICLE, ' ')));
  return [...known, ...rest.split(' ').flatMap((part) => rejoined(part).join('').split(' '))]
    .filter((word) => word.length > 1)
    .sort((a, b) => run.indexOf(a) - run.indexOf(b));
}

/** Every term that would bear one of the words out. */
export const termsMeant = (words: readonly TellingWord[]): Set<string> =>
  new Set(words.flatMap(({ forms }) => forms.flatMap(({ terms }) => terms)));
