import { ownWeight, readQuery } from '../../search/words/read-query';
import { tellingness } from '../../search/words/tellingness';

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
export function weighRequest(text: string): Request {
  const query = readQuery(text);
  const concepts = new Map(query.concepts.flatMap((concept) => concept.typed.map((term) => [term, concept])));
  const terms = query.terms
    .filter(({ translates }) => translates === undefined)
    .map(({ term, weight }) => ({ term, weight: weight * tellingness(term) }));
  const weights = terms.map(({ weight }) => weight);

  function strengthOf(term: string, strength: Strength): number {
    const { forms = [], weight = 1 } = concepts.get(term) ?? {};
    const means = forms.map((form) => form.terms.reduce((sum, each) => sum + strength(each) / form.terms.length, 0));
    return Math.max(strength(term), (TRANSLATED * weight * Math.max(0, ...means)) / ownWeight(term));
  }
  return {
    total: weights.reduce((sum, weight) => sum + weight, SLACK),
    length: lengthOf(weights),
    borne: (strength) => terms.reduce((sum, { term, weight }) => sum + weight * strengthOf(term, strength), 0),
  };
}
