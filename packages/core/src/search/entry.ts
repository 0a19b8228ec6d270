/** What search knows of a skill without reading its files. */
export interface Entry {
  /** Differs between items, and changes whenever any of the text does, the body included. */
  key: string;
  name: string;
  /** Another name, for people. */
  label?: string;
  summary: string;
  tags: readonly string[];
}

/** How an index reads the things that it holds. */
export interface Shelf<Item> {
  entryOf(item: Item): Entry;
  bodyOf(item: Item): Promise<string>;
  /** For a failure that search works around, such as a cache that cannot be written. */
  report(doing: string, error: unknown): void;
}

/** Nothing if it cannot be read: one damaged skill must not keep the others out of the index. */
export const readBody = <Item>(shelf: Shelf<Item>, item: Item): Promise<string | undefined> =>
  shelf.bodyOf(item).catch((error: unknown) => {
    shelf.report(`Indexing "${shelf.entryOf(item).name}"`, error);
    return undefined;
  });
