import { ownWeight, readQuery } from '../../search/words/read-query';
import { tellingness } from '../../search/words/tellingness';
import { isUnspaced, termsOf, wordsOf } from '../../search/words/terms';
import { translate } from '../../search/words/translate';

/** How strongly something has a term, from 0 to 1. */
export type Strength = (term: string) => number;

export interface Request {
  /** The sum of its terms' weights, and their length as a vector. */
  total: number;
  length: number;
  /** How much of that weight `strength` bears out, in the request's language or the other. */
  borne(strength: Strength): number;
}

/** Keeps a request of a few empty words from being borne out in full. */
const SLACK = 0.6;
const TRANSLATED = 0.9;

export const lengthOf = (weights: number[]): number =>
  Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, SLACK ** 2));

export const worthOf = (term: string): number => tellingness(term) * ownWeight(term);

/** A request, weighed without regard to any library. */
export function readRequest(text: string): Request {
  const forms = new Map<string, string[][]>();
  for (const { typed, senses } of translate(wordsOf(text)))
    for (const term of termsOf(typed)) forms.set(term, senses.flat().map(termsOf));
  const terms = readQuery(text)
    .terms.filter(({ translates }) => translates === undefined)
    .map(({ term, weight }) => ({ term, weight: weight * tellingness(term) }));
  const weights = terms.map(({ weight }) => weight);

  function strengthOf(term: string, strength: Strength): number {
    const means = forms
      .get(term)
      ?.map((form) => form.reduce((sum, each) => sum + strength(each), 0) / (form.length || 1));
    // A pair that is a known word also stands for the pairs that straddle it, which no translation can bear out.
    return Math.max(strength(term), (isUnspaced(term) ? 2 : 1) * TRANSLATED * Math.max(0, ...(means ?? [])));
  }
  return {
    total: weights.reduce((sum, weight) => sum + weight, SLACK),
    length: lengthOf(weights),
    borne: (strength) => terms.reduce((sum, { term, weight }) => sum + weight * strengthOf(term, strength), 0),
  };
}
