import type { SkillIndex } from '../../search/skill-index';
import { readQuery } from '../../search/words/read-query';
import { termsOf } from '../../search/words/terms';

/** What a request is matched against. `description` is the primary skill's, or empty if it is missing. */
export interface RouteText {
  intent: string;
  examples: readonly string[];
  description: string;
}

/** The places of the routes that the request fits, best first: none, one, or several that fit alike. */
export async function matchRoutes(routes: readonly RouteText[], request: string, index: SkillIndex): Promise<number[]> {
  await index.search(request, { limit: 1 });
  const { terms } = readQuery(request);
  const scores = routes.map(({ intent, examples, description }) => {
    const known = new Set(termsOf([intent, ...examples, description].join('\n')));
    return terms.reduce((sum, { term, weight }) => sum + (known.has(term) ? weight : 0), 0);
  });
  const best = Math.max(...scores);
  return scores.flatMap((score, at) => (score > 0.5 && score > best * 0.9 ? at : []));
}
