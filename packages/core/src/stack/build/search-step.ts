import { NO_SKILL, type Plan, type PlanStep } from '@skillhub/contract';
import { TimeSlicer } from '../../time-slicer';
import { assess, type Contender } from './assess';
import { fitOf, GOOD_FIT, SOME_FIT } from './fit';
import type { Prospect, Shelves } from './prospect';
import { coveredWithoutSkill, wordingsOf } from './read-step';
import { isTelling, termsMeant, tellingWords, type TellingWord } from './telling-words';

export interface Match {
  contender: Contender;
  fit: number;
}

/** For the direct need, and for each other wording. */
const [HITS, MORE_HITS] = [25, 8];
/** Of each place. */
const KEPT = 8;

export const isDropped = ({ dropped = [] }: Plan, { brings }: Contender): boolean =>
  brings.some((key) => dropped.includes(key));

/** It may be chosen without asking anyone. */
export const isClear = (plan: Plan, contender: Contender): boolean =>
  contender.gates.length === 0 && !isDropped(plan, contender);

/** Best first. A later place is searched only if the earlier ones have nothing that does the step. What was picked is always there. */
export async function searchStep(step: PlanStep, plan: Plan, shelves: Shelves): Promise<Match[]> {
  const fit = fitter(step, plan);
  const matches = new Map<string, Match>();
  const add = async (key: string) => {
    const contender = await assess(key, shelves);
    if (contender) matches.set(key, { contender, fit: fit(contender) });
  };
  const slicer = new TimeSlicer();
  for (const place of coveredWithoutSkill(step) ? [] : shelves.places) {
    const fits = new Map<string, number>();
    for (const { way, text } of wordingsOf(step))
      for (const key of await shelves.search(place, text, way === 'need' ? HITS : MORE_HITS)) {
        if (slicer.due) await slicer.pause();
        const prospect = fits.has(key) || matches.has(key) ? undefined : await shelves.load(key);
        if (prospect) fits.set(key, fit(prospect));
      }
    let clear = 0;
    for (const [key] of [...fits].filter(([, each]) => each >= SOME_FIT).sort((a, b) => b[1] - a[1])) {
      await add(key);
      const match = matches.get(key);
      if (match && isClear(plan, match.contender) && ++clear === KEPT) break;
    }
    if ([...matches.values()].some((match) => match.fit >= GOOD_FIT && isClear(plan, match.contender))) break;
  }
  for (const key of [step.use, step.proposed]) if (key && key !== NO_SKILL && !matches.has(key)) await add(key);
  return [...matches.values()].sort((a, b) => b.fit - a.fit);
}

/** Wordings that were given can raise a fit, though never alone. Those read from the title add nothing to it. */
function fitter(step: PlanStep, { goal }: Plan): (prospect: Prospect) => number {
  const need = tellingWords(step.title);
  const others = (
    [
      [step.operation, 0.7],
      [step.outcome, 0.5],
      [step.connection, 0.3],
    ] as const
  ).map(([text = '', say]) => ({ words: tellingWords(text), say }));
  const [own, wider] = [termsMeant([...need, ...others.flatMap(({ words }) => words)]), termsMeant(tellingWords(goal))];
  const context = (term: string) => (own.has(term) ? 1 : wider.has(term) ? 0.5 : 0);
  // In "extract tables from PDF invoices", the invoices are the goal's own matter, which no skill has to mention.
  const isMatter = ({ forms }: TellingWord) => forms[0]?.terms.every((term) => wider.has(term));
  const craft = need.filter((word) => isTelling(word) && !isMatter(word));
  const general = need.map((word) =>
    craft.length > 2 && isMatter(word) ? { ...word, weight: word.weight / 4 } : word,
  );
  return (prospect) => {
    const direct = Math.max(fitOf(prospect, need, context), fitOf(prospect, general, context));
    const lifted = others.map(({ words, say }) => (1 - say) * direct + say * fitOf(prospect, words, context));
    return Math.round(Math.max(direct, ...lifted));
  };
}
