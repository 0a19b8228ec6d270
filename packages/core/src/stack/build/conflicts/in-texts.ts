import { readDescriptions } from '../../../search/overlaps/find-overlaps';
import { entryOfSkill } from '../../../search/skill-index';
import { termsOf } from '../../../search/words/terms';
import { unique } from '../../../skill/text';
import type { Contender } from '../assess';
import { oneLine, reason } from '../reason';
import { pairsOf, type Combination, type Found } from './combination';

export async function* activation({ members }: Combination): AsyncGenerator<Found> {
  const entries = members.map((member) => ({ ...entryOfSkill(member.skill), member }));
  const descriptions = await readDescriptions(entries);
  for (const [at, entry] of entries.entries())
    for (const { item, shared } of descriptions.rivalsOf(at, entries.length).closest)
      if (entries.indexOf(item) > at)
        yield {
          keys: [entry.member.key, item.member.key],
          reason: reason('compete', { a: entry.member.name, b: item.member.name, words: shared }),
          remedy: 'one-primary',
          resolution: reason('route-each'),
          open: false,
        };
}

const RULE =
  /(?:\b(never|do not|don't|must not)|\b(?:always|must)|(不要|禁止|不得|切勿)|必须|务必|始终|总是)(?<=[^\0-\x7f]|\w(?= ))([^.。;；,，:：!！\n]{2,120})/gi;

/** What a skill orders or forbids, by the terms of the thing itself. Only two rules about the very same thing can be compared. */
function rulesOf({ body }: Contender) {
  const [ordered, forbidden] = [new Map<string, string>(), new Map<string, string>()];
  for (const [text, never, chineseNever, thing = ''] of body.replaceAll('*', '').matchAll(RULE)) {
    const terms = unique(termsOf(thing)).sort();
    // "Never push without asking" and "must not" inside an order turn the sense around.
    const isPlain = !/\b(?:not|no|without|unless|before|after|only|until|if|when)\b/i.test(thing);
    if (terms.length > 1 && isPlain)
      ((never ?? chineseNever) ? forbidden : ordered).set(terms.join(), oneLine(text, 140));
  }
  return { ordered, forbidden };
}

export function* instruction({ members }: Combination): Generator<Found> {
  for (const { first, second, keys, names } of pairsOf(members, rulesOf))
    for (const [ours, theirs] of [
      [first.ordered, second.forbidden],
      [first.forbidden, second.ordered],
    ] as const)
      for (const [thing, said] of ours) {
        const opposite = theirs.get(thing);
        if (!opposite) continue;
        const why = reason('contradict', { ...names, first: said, second: opposite });
        yield { keys, reason: why, remedy: 'exclusive', resolution: reason('choose-one'), open: true };
      }
}

const LISTENS = /(?:--port[ =]|\bhttp\.server |\.listen\(|\bPORT=|\blistens? on port |监听端口 ?)(\d{2,5})\b/gi;
const WRITES =
  /(?:\b(?:write|save|overwrite|append)s? (?:[\w ]{0,30} )?(?:to|as|in) |\b(?:write|overwrite)s? |(?:写入|保存[到为至]) ?)`([\w./~-]{1,100}\.\w{1,8})`/gi;
/** A name that stands for any file. */
const PLACEHOLDER = /(?:^|\/)(?:out(?:put)?|file|example|result)s?\.\w+$/i;

const named = (body: string, pattern: RegExp) =>
  unique([...body.matchAll(pattern)].map(([, name = '']) => name.replace(/^\.\//, '')));

export function* resource({ members }: Combination): Generator<Found> {
  const read = ({ body }: Contender) => ({ ports: named(body, LISTENS), files: named(body, WRITES) });
  for (const { first, second, keys, names } of pairsOf(members, read)) {
    const handoff = { keys, remedy: 'handoff', resolution: reason('take-turns') } as const;
    // Nothing keeps running after a command, so here they take turns anyway.
    for (const port of first.ports.filter((each) => second.ports.includes(each)))
      yield { ...handoff, reason: reason('same-port', { ...names, port }), open: false };
    for (const file of first.files.filter((each) => second.files.includes(each) && !PLACEHOLDER.test(each)))
      yield { ...handoff, reason: reason('same-file', { ...names, file }), open: true };
  }
}
