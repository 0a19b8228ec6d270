import { TimeSlicer } from '../../time-slicer';
import { mark } from '../explain/mark';
import { placeWords } from '../explain/place-words';
import { termsOfWord } from '../words/terms';
import { Nearest, type Neighbour } from './nearest';
import { likenessOf, textOf, weighDescriptions, type Described } from './weigh-descriptions';

/** From this likeness on, two descriptions compete for the same requests. */
export const COMPETING = 0.45;
const SHARED_WORDS = 8;

export interface Overlap<Item> {
  /** The one that the others were compared with, then the others, most alike first. */
  items: Item[];
  /** Both are of the first two. */
  likeness: number;
  shared: string[];
}

export interface Overlaps<Item> {
  /** Most alike first. All in a group compete with its first, and every entry that has a rival is in some group. */
  groups: Overlap<Item>[];
  /** The `limit` most alike of all that compete with one of the entries, in its group or not. */
  rivalsOf(item: Item, limit: number): { total: number; rivals: { item: Item; likeness: number; shared: string[] }[] };
}

/** Which descriptions compete. Its time grows in step with the entries, however alike they are, and is spent in slices. */
export async function findOverlaps<Item extends Described>(entries: readonly Item[]): Promise<Overlaps<Item>> {
  const slicer = new TimeSlicer();
  const { vectors, terms } = await weighDescriptions(entries);

  /** The words of `a` that do most to make it like `b`. */
  function sharedWords(a: number, b: number): string[] {
    const parts = new Map<string, number>();
    likenessOf(vectors[a]!, vectors[b]!, (term, part) => parts.set(terms[term]!, part));
    const best = new Set([...parts.keys()].sort((x, y) => parts.get(y)! - parts.get(x)!).slice(0, SHARED_WORDS));
    const text = textOf(entries[a]!);
    const spans = placeWords(text, (word) =>
      termsOfWord(word).flatMap((term) => (best.delete(term) ? [[term, { answers: term }] as const] : [])),
    );
    return [...new Set(mark(text, spans).filter((_, at) => at % 2))];
  }

  // Each entry joins the most alike of those that lead a group, or leads one. So copies are never compared with each other,
  // and no chain of likenesses joins unlike things.
  const [leaders, followers] = [new Nearest(vectors), new Nearest(vectors)];
  const led = new Map<number, Neighbour[]>();
  for (const at of entries.keys()) {
    if (slicer.due) await slicer.pause();
    const leader = leaders.to(at, COMPETING);
    (leader ? followers : leaders).add(at);
    if (leader) led.get(leader.at)!.push({ at, likeness: leader.likeness });
    else led.set(at, []);
  }
  // One that nobody joined may still be like a follower, who is then in two groups.
  for (const [at, others] of [...led].filter(([, others]) => others.length === 0)) {
    if (slicer.due) await slicer.pause();
    const follower = followers.to(at, COMPETING);
    if (follower) others.push(follower);
  }

  const groups: Overlap<Item>[] = [];
  for (const [at, others] of led) {
    if (slicer.due) await slicer.pause();
    const [closest] = others.sort(mostAlikeFirst);
    if (!closest) continue;
    const items = [entries[at]!, ...others.map((other) => entries[other.at]!)];
    groups.push({ items, likeness: closest.likeness, shared: sharedWords(at, closest.at) });
  }

  return {
    groups: groups.sort(mostAlikeFirst),
    rivalsOf(item, limit) {
      const own = entries.indexOf(item);
      const all: Neighbour[] = [];
      if (own >= 0)
        vectors.forEach((vector, at) => {
          const likeness = at === own ? 0 : likenessOf(vectors[own]!, vector);
          if (likeness >= COMPETING) all.push({ at, likeness });
        });
      const closest = all.sort(mostAlikeFirst).slice(0, limit);
      return {
        total: all.length,
        rivals: closest.map(({ at, likeness }) => ({ item: entries[at]!, likeness, shared: sharedWords(own, at) })),
      };
    },
  };
}

const mostAlikeFirst = (a: { likeness: number }, b: { likeness: number }) => b.likeness - a.likeness;
