import type { Plan, PlanStep } from '@skillhub/contract';
import {
  isTelling,
  strengthOf,
  tellingWords,
  termsMeant,
  weightBorne,
  type Strength,
  type TellingWord,
} from '../../search/words/telling-words';
import type { Prospect } from './prospect';
import { isInLexicon, readSkill } from './read-skill';

/** From this fit on, a skill does a step. */
export const GOOD_FIT = 50;
/** Below this it is not worth showing, and no model's pick counts. */
export const SOME_FIT = 20;

/** What the search says of a skill, for one step. */
export interface Searched {
  /** Its score as a share of the best hit's. */
  standing: number;
  /** In standard deviations. Nothing without a model. */
  closeness?: number;
}

/** The parts of a skill's focus. Those that add come to 1. */
const FOCUS = { base: 0.32, standing: 0.36, opening: 0.12, theme: 0.2, strayName: 0.28, strayProduct: 0.08 };
/** A skill that bears out this share of the rest of the plan is wholly on its theme. */
const THEME = 0.3;
/** With a model: the share of the evidence that meaning gives, and the closeness at which it gives it all. */
const MEANING = { share: 0.5, full: 4.5 };

function share(words: readonly TellingWord[], strength: Strength): number {
  const all = words.reduce((sum, { weight }) => sum + weight, 0);
  return all && weightBorne(words, strength) / all;
}

const clamp = (value: number) => Math.min(1, Math.max(0, value));

/** From 0 to 100: how much of the step a skill does, times how far that is what the skill is for. */
export function fitter(step: PlanStep, { goal, steps }: Plan): (prospect: Prospect, searched: Searched) => number {
  const need = tellingWords(step.title);
  const others = (
    [
      [step.operation, 0.7],
      [step.outcome, 0.5],
      [step.connection, 0.3],
    ] as const
  ).map(([text = '', say]) => ({ words: tellingWords(text), say }));
  const [own, wider] = [termsMeant([...need, ...others.flatMap(({ words }) => words)]), termsMeant(tellingWords(goal))];
  const context: Strength = (term) => Number(own.has(term) || wider.has(term));
  const isStray = (word: TellingWord) => strengthOf(word, context) === 0;
  const rest = tellingWords([goal, ...steps.map(({ title }) => title)].join('\n')).filter(
    (word) => isTelling(word) && strengthOf(word, (term) => Number(own.has(term))) < 1,
  );

  return (prospect, { standing, closeness }) => {
    const { strengths, name, opening, products } = readSkill(prospect);
    const strength: Strength = (term) => strengths.get(term) ?? 0;
    const direct = share(need, strength);
    // Wordings that were given can raise it, though never alone.
    const borne = Math.max(
      direct,
      ...others.map(({ words, say }) => (1 - say) * direct + say * share(words, strength)),
    );
    const does =
      closeness === undefined ? borne : (1 - MEANING.share) * borne + MEANING.share * clamp(closeness / MEANING.full);
    // Beside other words, one that the lexicon lacks is most often a product, to which the skill is tied.
    const strays = name.reduce(
      (sum, word) => sum + (name.length > 1 && !isInLexicon(word) ? 2.5 : 1) * (1 - strengthOf(word, context)),
      0,
    );
    const focus =
      FOCUS.base +
      FOCUS.standing * standing ** 2 +
      // No description is all about one step, so half of its opening counts as all.
      FOCUS.opening * clamp(2 * share(opening, context)) +
      FOCUS.theme * clamp(share(rest, strength) / THEME) -
      FOCUS.strayName * clamp(strays / 3) -
      FOCUS.strayProduct * Number(products.some(isStray));
    return Math.round(100 * does * clamp(focus));
  };
}

/** From 0 to 1: how much of what the description claims the instructions speak of. Short ones need not repeat any of it. */
export function claimBorneOut(prospect: Prospect): number {
  const { inBody } = readSkill(prospect);
  const claim = tellingWords(prospect.skill.manifest.description.slice(0, 300)).filter(isTelling);
  return claim.length && inBody.size >= 30 ? share(claim, (term) => Number(inBody.has(term))) : 1;
}
