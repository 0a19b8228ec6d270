import { CHINESE_FILLER } from '../../search/words/stop-words';
import { tellingness } from '../../search/words/tellingness';
import { fold, isUnspaced, termsOf, wordsOf } from '../../search/words/terms';
import { translate } from '../../search/words/translate';

/** One thing that a text speaks of. A form is borne out where all its terms are. */
export interface TellingWord {
  typed: string;
  /** Itself, or its commonest translation. */
  english: string | undefined;
  weight: number;
  forms: { terms: string[]; credit: number }[];
}

export const termSet = (words: string): ReadonlySet<string> => new Set(termsOf(words));

/** Steps are full of these, beside the words that say little in any request. */
const FILLER =
  termSet(`generate produce prepare draft perform apply carry ensure finish complete draw pull collect gather
  final nice proper several finding existing relevant ready professional 进行 完成 相关 出来 最后 首先 接着 最终 所有 整个 用于
  根据 基于 通过 成为 做成 写成`);
const [FILLER_WEIGHT, TRANSLATED, SYNONYM] = [0.1, 0.95, 0.8];

/** Every step starts with a verb such as "make", which no skill should lose by. */
const weightOf = (text: string) =>
  Math.max(
    FILLER_WEIGHT,
    ...termsOf(text)
      .map((term) => (FILLER.has(term) ? 0 : tellingness(term)))
      .filter((weight) => weight > 0.5),
  );

const PARTICLE = /[从在用到成为和与及或并对给将里中上下做写画一份个出去来再按向]/;
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** The weights do not depend on the library, so a fit means the same among five skills as among thousands. */
export function tellingWords(text: string): TellingWord[] {
  const found = new Map<string, TellingWord>();
  const words = wordsOf(text).map(fold);
  const translations = translate(words);
  const sensesOf = (typed: string) => translations.find((each) => each.typed === typed)?.senses.flat() ?? [];
  for (const typed of words.flatMap((word) => (isUnspaced(word) ? splitChinese(word) : word))) {
    const terms = termsOf(typed);
    if (terms.length === 0 || /^\d+$/.test(typed)) continue;
    const direct = sensesOf(typed);
    // A phrase's translation stands for each of its words.
    const phrases = translations.filter((each) => each.typed !== typed && each.typed.split(' ').includes(typed));
    const other = [...direct, ...phrases.flatMap(({ senses }) => senses.flat())];
    const synonyms = direct
      .slice(0, 1)
      .flatMap((form) => translate(wordsOf(form)).flatMap(({ senses }) => senses[0] ?? []));
    const english = isUnspaced(typed) ? direct[0] : typed;
    const formsOf = (forms: string[], credit: number) => forms.map((form) => ({ terms: termsOf(form), credit }));
    found.set(terms.join(' '), {
      typed,
      english,
      weight: Math.min(weightOf(typed), weightOf(english ?? typed)),
      forms: [{ terms, credit: 1 }, ...formsOf(other, TRANSLATED), ...formsOf(synonyms, SYNONYM)].filter(
        (form) => form.terms.length > 0,
      ),
    });
  }
  return [...found.values()];
}

export const isTelling = ({ weight }: TellingWord): boolean => weight > 0.5;

/** The words that the lexicon knows, and the segmenter's for the rest. A lone character is not indexed, so it is left out. */
function splitChinese(run: string): string[] {
  const known = translate([run]).map(({ typed }) => typed);
  const rest = known.reduce((left, word) => left.replace(word, ' '), run);
  // The segmenter takes a word that it does not know for lone characters, which are joined again here.
  const pieces = [...segmenter.segment(rest.replace(CHINESE_FILLER, ' '))].map(({ segment }) =>
    segment.length > 1 ? ` ${segment} ` : segment.replace(PARTICLE, ' '),
  );
  return [...known, ...pieces.join('').split(' ')]
    .filter((word) => word.length > 1)
    .sort((a, b) => run.indexOf(a) - run.indexOf(b));
}

/** Every term that would bear one of the words out. */
export const termsMeant = (words: readonly TellingWord[]): Set<string> =>
  new Set(words.flatMap(({ forms }) => forms.flatMap(({ terms }) => terms)));
