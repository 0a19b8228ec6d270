/** Names are the same when they are equal in NFC without case. */
export const fold = (text: string) => text.normalize('NFC').toLowerCase();

/**
 * Makes a filter that keeps the items holding every word of a query, those that hold them in their name first.
 * Items must be immutable: their folded text is cached.
 */
export function createSearch<Item extends { name: string }>(textOf: (item: Item) => string) {
  const folded = new WeakMap<Item, { name: string; all: string }>();

  return (items: readonly Item[], query: string): readonly Item[] => {
    const words = fold(query).split(/\s+/).filter(Boolean);
    if (words.length === 0) return items;
    const byName: Item[] = [];
    const byText: Item[] = [];
    for (const item of items) {
      const text = folded.get(item) ?? { name: fold(item.name), all: fold(`${item.name} ${textOf(item)}`) };
      folded.set(item, text);
      if (words.every((word) => text.name.includes(word))) byName.push(item);
      else if (words.every((word) => text.all.includes(word))) byText.push(item);
    }
    return byName.concat(byText);
  };
}
