import { join } from 'node:path';
import { TimeSlicer } from '../time-slicer';
import { CatchUp } from './catch-up';
import type { Shelf } from './entry';
import type { Embedder } from './meaning/embedder';
import { VectorIndex, type VectorProgress } from './meaning/vector-index';
import { cosines } from './meaning/vectors';
import { fieldsOf } from './words/fields-of';
import { readQuery } from './words/read-query';
import { termWeigher } from './words/weigh-terms';
import { readWords, writeWords } from './words/word-file';
import { WordIndex } from './words/word-index';

export interface SearchOptions<Item> {
  limit: number;
  allowed?: (item: Item) => boolean;
  /** The text is still being typed, so its last word also matches longer ones. */
  typing?: boolean;
}

export interface Hit<Item> {
  item: Item;
  /** Compares hits of one search, and nothing else. */
  score: number;
  /** The part of the score that is for words. Zero if only the meaning is close. */
  words: number;
}

export interface IndexProgress {
  words: { done: number; total: number; building: boolean };
  vectors?: VectorProgress;
}

/** Search by words and, with a model, by meaning. It is derived from its shelf, and cached in `folder`. */
export class SearchIndex<Item> {
  private words: WordIndex | undefined;
  private vectors: VectorIndex<Item> | undefined;
  private items: readonly Item[] = [];
  private rows: { item: Item; key: string; slot: number }[] = [];
  private readonly catchUp = new CatchUp((items: readonly Item[]) => this.build(items));

  constructor(
    private readonly shelf: Shelf<Item>,
    private readonly folder: string,
  ) {}

  get progress(): IndexProgress {
    const words = { done: this.rows.length, total: this.items.length, building: !!this.catchUp.pending };
    return { words, vectors: this.vectors?.progress };
  }

  get indexing(): boolean {
    const { words, vectors } = this.progress;
    return words.building || !!vectors?.building;
  }

  /** Catches up with `items` in the background. Only those with a new key are read. */
  follow(items: readonly Item[]): void {
    this.catchUp.to((this.items = items));
    this.vectors?.follow(items);
  }

  /** Starts, changes or ends search by meaning. The same embedder again retries after a fault. */
  useEmbedder(embedder: Embedder | undefined): void {
    this.vectors?.close();
    this.vectors = embedder && new VectorIndex(this.shelf, embedder, join(this.folder, 'vectors'));
    this.vectors?.follow(this.items);
  }

  /** Best first. */
  async search(text: string, { limit, allowed, typing }: SearchOptions<Item>): Promise<Hit<Item>[]> {
    await this.catchUp.pending;
    const query = await this.vectors?.embedQuery(text);
    const scores = this.words?.score(readQuery(text, typing)) ?? new Float32Array();
    const best = scores.reduce((most, score) => Math.max(most, score), 1e-9);
    return this.rows
      .map(({ item, key, slot }) => {
        const [words, packed] = [(scores[slot] ?? 0) / best, this.vectors?.of(key)];
        return { item, words, score: words + (query && packed ? Math.max(...cosines(packed, query)) : 0) };
      })
      .filter(({ item, score }) => score > 0 && (allowed?.(item) ?? true))
      .sort((a, b) => b.score - a.score)
      .slice(0, limit);
  }

  private async build(items: readonly Item[]): Promise<void> {
    try {
      const file = join(this.folder, 'words');
      const words = (this.words ??= new WordIndex(await readWords(file)));
      const [slicer, weigh] = [new TimeSlicer(), termWeigher()];
      const rows = [];
      for (const item of items) {
        if (slicer.due) await slicer.pause();
        const entry = this.shelf.entryOf(item);
        const slot =
          words.slotOf(entry.key) ?? words.add(entry.key, weigh(fieldsOf(entry, await this.shelf.bodyOf(item))));
        rows.push({ item, key: entry.key, slot });
      }
      words.keepOnly(new Set(rows.map(({ key }) => key)));
      this.rows = rows;
      if (words.changes > rows.length / 50) await writeWords(file, await words.seal());
    } catch (error) {
      this.shelf.report('Indexing', error);
    }
  }
}
