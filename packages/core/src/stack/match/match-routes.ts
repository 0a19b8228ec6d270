import type { Skill } from '../../library/skill';
import type { SkillIndex } from '../../search/skill-index';
import { termsOf, wholeName, wordsOf } from '../../search/words/terms';
import { lengthOf, weighRequest, worthOf } from './weigh-request';

/** What a request is matched against. */
export interface RouteText {
  intent: string;
  examples: readonly string[];
  /** The primary skill's, or empty if it is missing. */
  description: string;
  /** Its body counts too, for less than the rest. */
  primary?: Skill;
}

/** A route fits at a score of 1. These are the weights of what it bears out of the request. */
const WEIGHT = { evidence: 1.8, coverage: 1, wording: 0.3 };
const DESCRIPTION = 0.6;
/** With a model: the share that words keep, and the worth of a standard deviation of closeness. */
const FUSED = { words: 0.43, meaning: 0.25 };
/** A score for words that fits whatever the model says. */
const BEYOND_DOUBT = 1.6;
/** A route with this share of the best score fits alike. */
const ALIKE = 0.92;

/** The places of the routes that the request fits, best first: none, one, or several that fit alike. */
export async function matchRoutes(routes: readonly RouteText[], request: string, index: SkillIndex): Promise<number[]> {
  const wordings = routes.map(({ intent, examples }) => [intent, ...examples]);
  const words = wordsOf(request);
  if (words.length === 0) return [];
  const said = wholeName(words);
  const same = wordings.flatMap((own, at) => (own.some((text) => wholeName(wordsOf(text)) === said) ? at : []));
  if (same.length) return same;

  const { total, length, borne } = weighRequest(request);
  const subjects = routes.map(({ primary }, at) => ({ item: primary, wording: wordings[at]?.join('\n') ?? '' }));
  const bearings = await index.bearings(request, subjects);

  const scored = bearings.map(({ impacts, closeness }, at) => {
    const own = wordings[at]?.map((text) => new Set(termsOf(text))) ?? [];
    const [intended, described] = [
      new Set(own.flatMap((set) => [...set])),
      new Set(termsOf(routes[at]?.description ?? '')),
    ];
    const evidence = borne((term) =>
      intended.has(term)
        ? 1
        : Math.min(1, Math.max(described.has(term) ? DESCRIPTION : 0, (impacts.get(term) ?? 0) ** 2)),
    );
    const wording = Math.max(
      ...own.map((set) => borne((term) => Number(set.has(term))) / lengthOf([...set].map(worthOf))),
    );
    const score =
      (WEIGHT.evidence * evidence + WEIGHT.wording * wording) / length + (WEIGHT.coverage * evidence) / total;
    if (closeness === undefined) return { at, score };
    return { at, score: Math.max(score / BEYOND_DOUBT, FUSED.words * score + FUSED.meaning * closeness) };
  });
  const best = Math.max(...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => best >= 1 && score >= ALIKE * best)
    .sort((a, b) => b.score - a.score)
    .map(({ at }) => at);
}
