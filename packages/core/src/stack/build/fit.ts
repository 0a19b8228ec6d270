import { entryOfSkill } from '../../search/skill-index';
import { fieldsOf } from '../../search/words/fields-of';
import { termsOf } from '../../search/words/terms';
import type { Prospect } from './prospect';
import { isTelling, tellingWords, termSet, type TellingWord } from './telling-words';

/** From this fit on, a skill does a step. */
export const GOOD_FIT = 60;
/** Below this it is not worth showing, and no model's pick counts. */
export const SOME_FIT = 30;

/** What a description says that the skill is not for. */
const DISCLAIMER =
  /\b(?:(?:do not|don't|never) (?:use|trigger)|not (?:intended )?for)\b[^.\n]*|\bFor [^.\n]{1,120}, (?:see|use) [^.\n]*|(?:不适用|不要用|不用于)[^。\n]*/gi;
/** A description says first what the skill is about, and then all that it touches on. */
const LEAD_TERMS = 20;
const OPENING_WORDS = 8;
/** These say what sort of skill it is, and nothing of its subject. */
const PACKAGING =
  termSet(`pattern template builder generator guide library pro expert specialist assistant helper toolkit
  kit configuration automation scaffolding practice workflow setup basic senior advanced comprehensive user ask`);
const CLAUSE_END = /[,.;:] |[，。；：、—()（）\n]/;
const [DESCRIPTION_CHARS, BODY_CHARS] = [2000, 100_000];

interface Reading {
  /** How strongly the skill is about each term, from 0 to 1. */
  strengths: Map<string, number>;
  inBody: Map<string, number>;
  /** The terms of its name, and of each clause of its description. */
  phrases: ReadonlySet<string>[];
  /** What its name, and the opening of its description, say that it is about. */
  name: TellingWord[];
  opening: TellingWord[];
}

const readings = new WeakMap<Prospect['skill'], Reading>();

function read({ skill, body }: Prospect): Reading {
  let reading = readings.get(skill);
  if (reading) return reading;
  const fields = fieldsOf(entryOfSkill(skill), body.slice(0, BODY_CHARS));
  const inBody = new Map<string, number>();
  for (const term of termsOf(fields.body)) inBody.set(term, (inBody.get(term) ?? 0) + 1);
  const strengths = new Map([...inBody].map(([term, count]) => [term, Math.min(0.45, 0.15 + 0.06 * count)]));
  const raise = (terms: string[], strength: number) => {
    for (const term of terms) strengths.set(term, Math.max(strength, strengths.get(term) ?? 0));
  };
  const description = fields.description.slice(0, DESCRIPTION_CHARS).replace(DISCLAIMER, ' ');
  const phrases = [fields.name, ...description.split(CLAUSE_END)].map(termSet);
  const described = termsOf(description);
  raise(termsOf(fields.headings), 0.5);
  raise([...described, ...termsOf(fields.tags)], 0.65);
  raise(described.slice(0, LEAD_TERMS), 0.9);
  // A title counts in full only where the text goes on to speak of it.
  for (const term of termsOf(fields.name)) raise([term], strengths.has(term) ? 1 : 0.5);
  const [name = [], opening = []] = [skill.manifest.name, fields.description.slice(0, 300)].map((text) =>
    tellingWords(text)
      .filter((word) => isTelling(word) && !termsOf(word.english ?? '').some((term) => PACKAGING.has(term)))
      .slice(0, OPENING_WORDS),
  );
  readings.set(skill, (reading = { strengths, inBody, phrases, name, opening }));
  return reading;
}

function share(words: readonly TellingWord[], strengthOf: (term: string) => number): number {
  let [borne, all] = [0, 0];
  for (const { weight, forms } of words) {
    borne += weight * Math.max(...forms.map(({ terms, credit }) => credit * Math.min(...terms.map(strengthOf))));
    all += weight;
  }
  return all && borne / all;
}

/**
 * From 0 to 100: how much of the words the skill bears out, and whether it says them together. It is less for a skill that is mostly about something which
 * `context` is not, such as one vendor's product.
 */
export function fitOf(prospect: Prospect, words: readonly TellingWord[], context: (term: string) => number): number {
  const { strengths, name, opening, phrases } = read(prospect);
  // Beside other words, one that the lexicon lacks is most often a product, to which the skill is tied.
  const strayOf = (word: TellingWord) =>
    (name.length > 1 && word.forms.length === 1 ? 2.5 : 1) * (1 - share([word], context));
  const strays = name.reduce((sum, word) => sum + strayOf(word), 0);
  const named = (share(name, context) + Math.max(0, 1 - strays / 3)) / 2;
  // No description is all about one step, so half of its opening counts as all.
  const focus = 0.6 * named + 0.4 * Math.min(1, 2 * share(opening, context));
  const borne = share(words, (term) => strengths.get(term) ?? 0);
  const together = Math.max(0, ...phrases.map((phrase) => share(words, (term) => Number(phrase.has(term)))));
  return 100 * (0.75 * borne + 0.25 * together) * (0.55 + 0.45 * focus);
}

/** From 0 to 1: how much of what the description claims the instructions speak of. Short ones need not repeat any of it. */
export function claimBorneOut(prospect: Prospect): number {
  const { inBody } = read(prospect);
  const claim = tellingWords(prospect.skill.manifest.description.slice(0, 300)).filter(isTelling);
  return claim.length && inBody.size >= 30 ? share(claim, (term) => Number(inBody.has(term))) : 1;
}
