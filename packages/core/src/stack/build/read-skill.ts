import { entryOfSkill } from '../../search/skill-index';
import { fieldsOf } from '../../search/words/fields-of';
import { isTelling, tellingWords, termSet, type TellingWord } from '../../search/words/telling-words';
import { termsOf } from '../../search/words/terms';
import type { Prospect } from './prospect';

export interface Reading {
  /** How strongly the skill is about each term, from 0 to 1. */
  strengths: Map<string, number>;
  inBody: Map<string, number>;
  /** What its name, and the opening of its description, say that it is about. */
  name: TellingWord[];
  opening: TellingWord[];
  /** The products, vendors and languages that its first sentence names. */
  products: TellingWord[];
}

/** What a description says that the skill is not for. */
const DISCLAIMER =
  /\b(?:(?:do not|don't|never) (?:use|trigger)|not (?:intended )?for)\b[^.\n]*|\bFor [^.\n]{1,120}, (?:see|use) [^.\n]*|(?:不适用|不要用|不用于)[^。\n]*/gi;
/** A capital within a sentence. A heading, whose words all have one, has none. */
const PROPER_NOUN = /(?<=\b[a-z]+,? )[A-Z]\w+/g;
/** A description says first what the skill is about, and then all that it touches on. */
const LEAD_TERMS = 20;
const OPENING_WORDS = 8;
/** These say what sort of skill it is, and nothing of its subject. */
const PACKAGING =
  termSet(`pattern template builder maker creator generator guide library pro expert specialist assistant helper toolkit
  kit configuration automation scaffolding practice workflow setup basic senior advanced comprehensive`);
const [OPENING_CHARS, DESCRIPTION_CHARS, BODY_CHARS] = [300, 2000, 100_000];

const readings = new WeakMap<Prospect['skill'], Reading>();

const subjectsIn = (text: string) =>
  tellingWords(text)
    .filter((word) => isTelling(word) && !termsOf(word.english ?? '').some((term) => PACKAGING.has(term)))
    .slice(0, OPENING_WORDS);

export const isInLexicon = ({ forms }: TellingWord): boolean => forms.length > 1;

/** What a skill says that it is about. */
export function readSkill({ skill, body }: Prospect): Reading {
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
  const described = termsOf(description);
  raise(termsOf(fields.headings), 0.5);
  raise([...described, ...termsOf(fields.tags)], 0.65);
  raise(described.slice(0, LEAD_TERMS), 0.9);
  // A title counts in full only where the text goes on to speak of it.
  for (const term of termsOf(fields.name)) raise([term], strengths.has(term) ? 1 : 0.5);
  const opening = description.slice(0, OPENING_CHARS);
  const nouns = opening.split('. ')[0]?.match(PROPER_NOUN) ?? [];
  reading = {
    strengths,
    inBody,
    name: subjectsIn(skill.manifest.name),
    opening: subjectsIn(opening),
    products: subjectsIn(nouns.join(' ')),
  };
  readings.set(skill, reading);
  return reading;
}
