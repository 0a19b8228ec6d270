import type { WordMatch } from './words/match-words';
import type { Row } from './words/word-keeper';

export interface Hit<Item> {
  item: Item;
  /** Compares hits of one search, and nothing else. */
  score: number;
  /** The part of the score that is for words. Zero if only the meaning is close. */
  words: number;
}

export interface Evidence {
  match: WordMatch;
  /** By row: how many standard deviations nearer to the query it is than the average skill. */
  closeness?: Float32Array;
}

/** How many of the best are also scored by their best passage. */
const RESCORED = 50;
/** What a standard deviation of closeness is worth, where the query's own weight is 1. */
const MEANING = 0.12;
/** Up to here, closeness is noise. */
const NOISE = 1;
/** A skill that shares no word with the query must be this close to count. */
const CLOSE = 2.5;

/** Fuses the evidence, best first. The weaker the words' evidence, the more the meaning decides. */
export function rank<Item>(
  rows: readonly Row<Item>[],
  { match, closeness }: Evidence,
  limit: number,
  allowed?: (item: Item) => boolean,
): Hit<Item>[] {
  const count = Math.max(limit, RESCORED);
  const words = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at++) words[at] = match.scores[rows[at]?.slot ?? 0] ?? 0;
  const { scale } = match;
  const fused = closeness?.map((close, at) => {
    const own = words[at] ?? 0;
    return own || close >= CLOSE ? own + scale * MEANING * Math.max(close - NOISE, 0) : 0;
  });
  const best = highest(rows, fused ?? words, count, allowed);
  const passages = match.passages(best.slice(0, RESCORED).map(({ row }) => row.slot));
  return best
    .map(({ row, at, score }, place) => {
      const passage = passages[place] ?? 0;
      return { item: row.item, score: (score + passage) / scale, words: ((words[at] ?? 0) + passage) / scale };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

/** The allowed rows with the highest positive scores, in order; of equals, the earlier. */
function highest<Item>(
  rows: readonly Row<Item>[],
  scores: Float32Array,
  count: number,
  allowed?: (item: Item) => boolean,
) {
  const best: { row: Row<Item>; at: number; score: number }[] = [];
  const trim = () => best.sort((a, b) => b.score - a.score).splice(count);
  let floor = 0;
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at] ?? 0;
    if (score <= floor) continue;
    const row = rows[at];
    if (!row || (allowed && !allowed(row.item)) || best.push({ row, at, score }) < 2 * count) continue;
    trim();
    floor = best.at(-1)?.score ?? 0;
  }
  trim();
  return best;
}
