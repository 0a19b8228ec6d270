import type { TimeSlicer } from '../../time-slicer';
import type { Field } from './fields-of';
import { BLOCKS, mark } from './posting';
import { isUnspaced, lastResorts, phrasesOf, termsOfWord, wholeName, wordsOf } from './terms';

/** BM25F. Lengths are compared with fixed ones, so that no skill's weights depend on the rest of the library. */
const FIELDS: Record<Field, { weight: number; length: number; b: number }> = {
  name: { weight: 6, length: 2.4, b: 0.5 },
  description: { weight: 4, length: 30, b: 0.4 },
  tags: { weight: 2, length: 9, b: 0.5 },
  headings: { weight: 0.5, length: 55, b: 0.85 },
  body: { weight: 0.5, length: 950, b: 0.85 },
};
const K1 = 2;
/** As a share of the fixed length. A body of one line must not outweigh a description. */
const LEAST_LENGTH = 0.2;
/** A body starts by saying what it is for. */
const OPENING = { terms: 110, weight: 0.4 };
/** Shared among a name's terms, so that a query which covers the whole name gets all of it. */
const WHOLE_NAME = 0.6;
const PHRASE = 0.3;
const LAST_RESORT = 0.2;
const LEAST_BLOCK = 40;
/** A long text is read in parts, which end between words if there is a gap. */
const PART = /[^]{1,4096}$|[^]{2048,4095}[\s，。]|[^]{1,4096}/gu;
/** Terms counted between looks at the clock. */
const STRIDE = 4096;

/** Gives each term of a skill its `mark`. It remembers the words that it has met, so keep it for one batch. */
export function termWeigher(slicer: TimeSlicer): (fields: Record<Field, string>) => Promise<Map<string, number>> {
  const known = new Map<string, string[]>();
  function learn(word: string): string[] {
    // A run of characters seldom comes twice.
    if (isUnspaced(word)) return termsOfWord(word);
    // A word that was cut from a text would keep all of that text in memory.
    const copy = structuredClone(word);
    const terms = termsOfWord(copy);
    known.set(copy, terms);
    return terms;
  }
  async function read(text: string): Promise<string[]> {
    const found: string[] = [];
    for (const [part] of text.matchAll(PART)) {
      if (slicer.due) await slicer.pause();
      for (const word of wordsOf(part)) {
        for (const term of known.get(word) ?? learn(word)) found.push(term);
      }
    }
    return found;
  }

  return async (fields) => {
    const tallies = new Map<string, { sum: number; blocks: number }>();
    async function count(field: Field): Promise<string[]> {
      const [terms, { weight, length, b }] = [await read(fields[field]), FIELDS[field]];
      const each = weight / (1 - b + b * Math.max(terms.length / length, LEAST_LENGTH));
      const block = Math.max(LEAST_BLOCK, Math.ceil(terms.length / BLOCKS));
      for (let at = 0; at < terms.length; at++) {
        if (at % STRIDE === 0 && slicer.due) await slicer.pause();
        const term = terms[at] ?? '';
        let tally = tallies.get(term);
        if (!tally) tallies.set(term, (tally = { sum: 0, blocks: 0 }));
        tally.sum += each;
        // The name and description are read with the body's first block.
        if (field !== 'headings') tally.blocks |= field === 'body' ? 1 << (at / block) : 1;
        if (field === 'body' && at < OPENING.terms) tally.sum += OPENING.weight;
      }
      return terms;
    }
    const [name, description] = [await count('name'), await count('description')];
    for (const field of ['tags', 'headings', 'body'] as const) await count(field);

    const marks = new Map<string, number>();
    for (const term of lastResorts(wordsOf(`${fields.name} ${fields.description}`))) marks.set(term, mark(LAST_RESORT));
    for (const phrase of [...phrasesOf(name), ...phrasesOf(description)]) marks.set(phrase, mark(PHRASE));
    for (const [term, { sum, blocks }] of tallies) {
      if (marks.size % STRIDE === 0 && slicer.due) await slicer.pause();
      marks.set(term, mark(sum / (sum + K1) + (name.includes(term) ? WHOLE_NAME / name.length : 0), blocks));
    }
    for (const line of fields.name.split('\n')) marks.set(wholeName(wordsOf(line)), mark(1));
    return marks;
  };
}
