import { ownWeight, readQuery } from '../../search/words/read-query';
import { tellingness } from '../../search/words/tellingness';

/** How strongly something has a term, where 1 is in full. */
export type Strength = (term: string) => number;

/** Each measure takes a word as typed, as a synonym or in the other language. */
export interface Request {
  phrases: string[];
  /** What `strength` bears out, beside the request's length as a vector. A long request may wander and still reach 1. */
  borne(strength: Strength): number;
  /** The same as a share of all its weight, under 1. */
  covered(strength: Strength): number;
}

/** Keeps a request of a few empty words from being borne out in full. */
const SLACK = 0.6;
const [TRANSLATED, SYNONYM] = [0.9, 0.8];

/** A request, weighed without regard to any library. */
export function weighRequest(text: string): Request {
  const query = readQuery(text);
  const concepts = new Map(query.concepts.flatMap((concept) => concept.typed.map((term) => [term, concept])));
  const terms = query.terms.flatMap(({ term, weight, translates }) =>
    translates ? [] : { term, weight: weight * tellingness(term) },
  );
  const total = terms.reduce((sum, { weight }) => sum + weight, SLACK);
  const length = Math.sqrt(terms.reduce((sum, { weight }) => sum + weight ** 2, SLACK ** 2));

  function strengthOf(term: string, strength: Strength): number {
    const { forms = [], synonyms = [], weight = 1 } = concepts.get(term) ?? {};
    const mean = (form: string[]) => form.reduce((sum, each) => sum + strength(each) / form.length, 0);
    const others = [
      ...forms.map(({ terms }) => TRANSLATED * mean(terms)),
      ...synonyms.map((form) => SYNONYM * mean(form)),
    ];
    return Math.max(strength(term), (weight * Math.max(0, ...others)) / ownWeight(term));
  }
  const sumOf = (strength: Strength, most: number) =>
    terms.reduce((sum, { term, weight }) => sum + weight * Math.min(most, strengthOf(term, strength)), 0);
  return {
    phrases: query.phrases.map(({ term }) => term),
    borne: (strength) => sumOf(strength, Infinity) / length,
    covered: (strength) => sumOf(strength, 1) / total,
  };
}
