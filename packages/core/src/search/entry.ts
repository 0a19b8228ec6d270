/** What search knows of a skill without reading its files. */
export interface Entry {
  /** Differs between items, and changes whenever any of the text does, the body included. */
  key: string;
  name: string;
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
