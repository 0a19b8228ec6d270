import { join } from 'node:path';
import { CatchUp } from './catch-up';
import type { Shelf } from './entry';
import type { Embedder } from './meaning/embedder';
import { VectorIndex, type VectorProgress } from './meaning/vector-index';
import { rank, type Hit } from './rank';
import { impactsAt, matchWords } from './words/match-words';
import { readQuery } from './words/read-query';
import { WordKeeper } from './words/word-keeper';

export type { Hit };

export interface SearchOptions<Item> {
  limit: number;
  allowed?: (item: Item) => boolean;
  /** The text is still being typed, so its last word also matches longer ones. */
  typing?: boolean;
}

/** How one subject bears on a text, whatever else the index holds. */
export interface Bearing<Subject> {
  subject: Subject;
  /** Of the text's terms in the item. */
  impacts: ReadonlyMap<string, number>;
  /** Of the item or the wording, whichever is nearer. Nothing without a model. */
  closeness?: number;
}

export interface IndexProgress {
  words: { done: number; total: number; building: boolean };
  vectors?: VectorProgress;
}

/** Lets the change that caused the work be answered first. A search does not wait for it. */
const DELAY_MS = 150;
/** How long a search waits for the words to catch up, before it answers from those that it has. */
const PATIENCE_MS = 5000;

/** Search by words and, with a model, by meaning. It is derived from its shelf, and cached in `folder`. */
export class SearchIndex<Item> {
  private readonly words: WordKeeper<Item>;
  private vectors: VectorIndex<Item> | undefined;
  private items: readonly Item[] | undefined;
  private readonly closed = new AbortController();
  private readonly catchUp = new CatchUp((items: Iterable<Item>) => this.update(items), DELAY_MS);

  constructor(
    private readonly shelf: Shelf<Item>,
    private readonly folder: string,
  ) {
    this.words = new WordKeeper(shelf, join(folder, 'words'));
  }

  get progress(): IndexProgress {
    const words = { done: this.words.rows.length, total: this.items?.length ?? 0, building: this.catchUp.isBehind };
    return { words, vectors: this.vectors?.progress };
  }

  get indexing(): boolean {
    const { words, vectors } = this.progress;
    return words.building || !!vectors?.building;
  }

  /** Catches up with `items` in the background. Only those with a new key are read. */
  follow(items: Iterable<Item>): void {
    this.catchUp.to(items);
  }

  /** Starts, changes or ends search by meaning. The same embedder again retries after a fault. */
  useEmbedder(embedder: Embedder | undefined): void {
    this.vectors?.close();
    this.vectors = embedder && new VectorIndex(this.shelf, embedder, join(this.folder, 'vectors'));
    if (this.items) this.vectors?.follow(this.items);
  }

  /** Resolves when the shelf is no longer read for words. What was indexed so far is kept for the next start. */
  async close(): Promise<void> {
    this.closed.abort();
    this.useEmbedder(undefined);
    this.catchUp.cancel();
    await this.catchUp.now();
  }

  /** Best first. */
  async search(text: string, { limit, allowed, typing }: SearchOptions<Item>): Promise<Hit<Item>[]> {
    const query = readQuery(text, typing);
    const vectors = query.terms.length ? this.vectors : undefined;
    const [probe] = await Promise.all([vectors?.probe(text), this.caughtUp()]);
    const { index, rows } = this.words;
    const closeness = probe?.among(rows.map(({ key }) => key));
    return rank(rows, { match: matchWords(index, query), closeness }, limit, allowed);
  }

  /** For each subject: an item, other words for it, or both. */
  async bearings<Subject extends { item?: Item; wording?: string }>(
    text: string,
    subjects: readonly Subject[],
  ): Promise<Bearing<Subject>[]> {
    const [probe] = await Promise.all([this.vectors?.probe(text), this.caughtUp()]);
    const keys = subjects.map(({ item }) => (item ? this.shelf.entryOf(item).key : ''));
    const near = await probe?.each(
      keys,
      subjects.map(({ wording }) => wording),
    );
    const { index } = this.words;
    const slots = keys.map((key) => index.slotOf(key) ?? -1);
    const impacts = impactsAt(index, readQuery(text), slots);
    return subjects.map((subject, at) => ({
      subject,
      impacts: impacts.get(slots[at] ?? -1) ?? new Map(),
      closeness: near?.[at],
    }));
  }

  private async caughtUp(): Promise<void> {
    const work = this.catchUp.now();
    if (work) await Promise.race([work, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS).unref())]);
  }

  private async update(latest: Iterable<Item>): Promise<void> {
    try {
      this.items = [...latest];
      this.vectors?.follow(this.items);
      await this.words.update(this.items, this.closed.signal);
    } catch (error) {
      this.shelf.report('Indexing', error);
    }
  }
}
