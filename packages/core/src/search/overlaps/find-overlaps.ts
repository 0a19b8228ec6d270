import { groupAlike } from './group-alike';
import { COMPETING, mostAlikeFirst, type Neighbour } from './nearest';
import { nth } from './nth';
import { sharedWords } from './shared-words';
import { likenessOf, weighDescriptions, type Described } from './weigh-descriptions';
import { TimeSlicer } from '../../time-slicer';

export interface Overlap<Item> {
  /** The one that the others compete with, then the others, most alike first. */
  items: Item[];
  /** This and `shared` are of the first two. */
  likeness: number;
  shared: string[];
}

export interface Rivals<Item> {
  total: number;
  closest: { item: Item; likeness: number; shared: string[] }[];
}

/** `among` narrows who competes. It leaves each pair's likeness as it is. */
export interface Descriptions<Item> {
  /** Most alike first. Every entry that has a rival is in some group. */
  overlaps(among?: (item: Item) => boolean): Promise<Overlap<Item>[]>;
  /** All that compete with the entry at that place, in its group or not. */
  rivalsOf(at: number, limit: number, among?: (item: Item) => boolean): Rivals<Item>;
}

/** Which descriptions compete. Time grows in step with the entries, however alike they are, and is spent in slices. */
export async function readDescriptions<Item extends Described>(entries: readonly Item[]): Promise<Descriptions<Item>> {
  const { vectors, terms } = await weighDescriptions(entries);
  const shared = (a: number, b: number) => sharedWords(nth(entries, a), nth(vectors, a), nth(vectors, b), terms);
  const placesOf = (among?: (item: Item) => boolean) =>
    [...entries.keys()].filter((at) => among?.(nth(entries, at)) ?? true);

  return {
    async overlaps(among) {
      const groups: Overlap<Item>[] = [];
      const led = await groupAlike(vectors, placesOf(among));
      const slicer = new TimeSlicer();
      for (const [leader, others] of led) {
        if (slicer.due) await slicer.pause();
        const [closest] = others.sort(mostAlikeFirst);
        if (!closest) continue;
        const items = [nth(entries, leader), ...others.map(({ at }) => nth(entries, at))];
        groups.push({ items, likeness: closest.likeness, shared: shared(leader, closest.at) });
      }
      return groups.sort(mostAlikeFirst);
    },
    rivalsOf(own, limit, among) {
      const all: Neighbour[] = placesOf(among)
        .map((at) => ({ at, likeness: likenessOf(nth(vectors, own), nth(vectors, at)) }))
        .filter(({ at, likeness }) => at !== own && likeness >= COMPETING)
        .sort(mostAlikeFirst);
      const closest = all
        .slice(0, limit)
        .map(({ at, likeness }) => ({ item: nth(entries, at), likeness, shared: shared(own, at) }));
      return { total: all.length, closest };
    },
  };
}
