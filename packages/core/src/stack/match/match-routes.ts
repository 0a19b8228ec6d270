import { LRUCache } from 'lru-cache';
import type { Skill } from '../../library/skill';
import type { SkillIndex } from '../../search/skill-index';
import { tellingWords, weightBorne, type Strength, type TellingWord } from '../../search/words/telling-words';
import { phrasesOf, termsOf, wholeName, wordsOf } from '../../search/words/terms';

/** What a request is matched against. */
export interface RouteText {
  intent: string;
  examples: readonly string[];
  /** The primary skill's, and the supporting skills' names. */
  description: string;
  /** Its body counts too, for less than the rest. */
  primary?: Skill;
}

/**
 * A route fits at a score of 1. It scores for the request's words that it has, more for those that it is chiefly about,
 * for leaving few of them unknown, and for two in a row as its own wording has them.
 */
const WEIGHT = { evidence: 0.8, salience: 0.63, coverage: 0.83, phrase: 0.35 };
/** What a word of the description is as evidence, and one of the intent or an example as salience. */
const [DESCRIBED, INTENDED] = [0.6, 0.6];
/** A description of so few terms and phrases is as good as an intent. */
const BRIEF = 15;
const MOST_IMPACT = 1.3;
/** Keeps a request of a few empty words from being borne out in full. */
const SLACK = 0.6;
/** With a model: the share that words keep, and the worth of a standard deviation of closeness. */
const FUSED = { words: 0.47, meaning: 0.235 };
/** A score for words that fits whatever the model says. */
const BEYOND_DOUBT = 1.6;
/** A route with this share of the best score fits alike. */
const ALIKE = 0.92;

/** Of routes' texts, and never of a request. */
const readings = new LRUCache<string, { terms: ReadonlySet<string>; whole: string }>({
  maxSize: 2 ** 21,
  sizeCalculation: (_, text) => text.length + 50,
  memoMethod: (text) => {
    const terms = termsOf(text);
    return { terms: new Set([...terms, ...phrasesOf(terms)]), whole: wholeName(wordsOf(text)) };
  },
});

/** The places of the routes that the request fits, best first: none, one, or several that fit alike. */
export async function matchRoutes(routes: readonly RouteText[], text: string, index: SkillIndex): Promise<number[]> {
  const words = wordsOf(text);
  if (words.length === 0) return [];
  const whole = wholeName(words);
  const same = routes.flatMap(({ intent, examples }, at) =>
    [intent, ...examples].some((wording) => readings.memo(wording).whole === whole) ? at : [],
  );
  if (same.length) return same;

  const request = { words: tellingWords(text), phrases: phrasesOf(termsOf(text)) };
  const subjects = routes.map(({ intent, examples, description, primary }) => ({
    item: primary,
    wording: [intent, ...examples].join('\n'),
    description,
  }));
  const scored = (await index.bearings(text, subjects)).map(({ subject, impacts, closeness }, at) => {
    const score = scoreWords(request, subject, impacts);
    if (closeness === undefined) return { at, score };
    return { at, score: Math.max(score / BEYOND_DOUBT, FUSED.words * score + FUSED.meaning * closeness) };
  });
  const best = Math.max(...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => best >= 1 && score >= ALIKE * best)
    .sort((a, b) => b.score - a.score)
    .map(({ at }) => at);
}

function scoreWords(
  { words, phrases }: { words: TellingWord[]; phrases: string[] },
  { wording, description }: { wording: string; description: string },
  impacts: ReadonlyMap<string, number>,
): number {
  const [intended, described] = [readings.memo(wording).terms, readings.memo(description).terms];
  const impactOf = (term: string) => Math.min(MOST_IMPACT, impacts.get(term) ?? 0);
  const isIntended = (term: string) => intended.has(term) || (described.size <= BRIEF && described.has(term));
  const evidence: Strength = (term) =>
    isIntended(term) ? 1 : Math.max(described.has(term) ? DESCRIBED : 0, Math.min(1, impactOf(term) ** 2));
  const salience: Strength = (term) => Math.max(isIntended(term) ? INTENDED : 0, impactOf(term) ** 3);
  // Beside the request's length as a vector, so a long request may wander and still fit.
  const length = Math.sqrt(words.reduce((sum, { weight }) => sum + weight ** 2, SLACK ** 2));
  const total = words.reduce((sum, { weight }) => sum + weight, SLACK);
  return (
    (WEIGHT.evidence * weightBorne(words, evidence) + WEIGHT.salience * weightBorne(words, salience)) / length +
    WEIGHT.phrase * Number(phrases.some((phrase) => intended.has(phrase))) +
    (WEIGHT.coverage * weightBorne(words, (term) => Number(evidence(term) > 0))) / total
  );
}
