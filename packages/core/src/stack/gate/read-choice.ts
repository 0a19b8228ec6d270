import type { RouteRef } from '@skillhub/contract';
import { termsOf } from '../../search/words/terms';

const ORDINALS = [
  'first 1st one former top a 一 前',
  'second 2nd two latter b 二 两 兩 后 後',
  'third 3rd three c 三',
  'fourth 4th four d 四',
  'fifth 5th five e 五',
].map((words) => words.split(' '));
const LAST = ['last', '最'];
const AROUND =
  /\b(?:the|option|number|no|route|choice|please|pls|thanks|ok|okay|yes|i|mean|meant|want|use|take|pick|choose|do|go|with|let'?s|it'?s)\b|(?<=最)[后後]一?|[第个個条條项項种種者选選择擇用要我就吧是请請的那啊呢好]|[^\p{L}\p{N}]/gu;
const NEITHER =
  /^(?:no|nope|neither|none|(?:neither|none) (?:one|of (?:them|these|those))|something else|不是|[两兩]?[个個]?都不[是要对對])$/u;

const plain = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/**
 * What a person's reply says to "which of these?": a candidate, none of them, or nothing that settles it.
 * `intents` are those of all the stack's routes, since the reply may be a request for another.
 */
export function readChoice(
  reply: string,
  candidates: readonly RouteRef[],
  intents: readonly string[] = [],
): RouteRef | 'neither' | undefined {
  const said = plain(reply);
  if (NEITHER.test(said)) return 'neither';
  const quoted = candidates.filter(({ intent, primary }, at) =>
    [intent, primary, `${at + 1} ${intent}`].some((text) => plain(text) === said),
  );
  if (quoted.length === 1) return quoted[0];
  return candidates[placeIn(reply, candidates.length)] ?? byWords(reply, candidates, intents);
}

function placeIn(reply: string, count: number): number {
  const text = reply.normalize('NFKC').toLowerCase().replaceAll('’', "'");
  const [word = '', ...rest] = text.replace(AROUND, ' ').trim().split(/\s+/);
  if (rest.some((other) => other !== 'one')) return -1;
  if (LAST.includes(word)) return count - 1;
  return /^\d+$/.test(word) ? Number(word) - 1 : ORDINALS.findIndex((words) => words.includes(word));
}

/** The one candidate that has the most of the reply's words. With half or more left over, the reply is a new request. */
function byWords(reply: string, candidates: readonly RouteRef[], intents: readonly string[]): RouteRef | undefined {
  // "Not the weekly one" has the words of what is not meant.
  if (/\bnot\b|n['’]t\b|[不别別]/i.test(reply)) return undefined;
  const terms = [...new Set(termsOf(reply.replace(/\b(?:one|meant?|please)\b|那[个個]/gi, ' ')))];
  const countIn = (text: string) => {
    const known = new Set(termsOf(text));
    return terms.filter((term) => known.has(term)).length;
  };
  const counts = candidates.map(({ intent, primary }) => countIn(`${intent}\n${primary}`));
  const best = Math.max(...counts);
  const isClear = best > terms.length / 2 && counts.indexOf(best) === counts.lastIndexOf(best);
  return isClear && intents.every((intent) => countIn(intent) <= best) ? candidates[counts.indexOf(best)] : undefined;
}
