import { LRUCache } from 'lru-cache';
import { CatchUp } from '../catch-up';
import { readBody, type Shelf } from '../entry';
import { place, type Placed } from './closeness';
import type { Embedder } from './embedder';
import { passagesOf, queryPassage } from './passages-of';
import { Probe } from './probe';
import { VectorFolder } from './vector-folder';
import { blend, type Vector } from './vectors';
import { YARDSTICKS } from './yardsticks';

export interface VectorProgress {
  done: number;
  total: number;
  building: boolean;
  /** Why the model's last call failed. */
  fault?: string;
}

/** `summary` tells the script. */
interface Wanted {
  key: string;
  summary: string;
  /** `isWhole` is false where the body could not be read. */
  read(): Promise<{ passages: string[]; isWhole: boolean }>;
}

const BATCH = 8;
const QUERY_MS = 3000;
const RETRY_MS = 15_000;

/** One model's vectors for a shelf, built in the background. */
export class VectorIndex<Item> {
  private readonly vectors = new Map<string, Placed>();
  /** Of texts that stand beside items, such as a route's intent. Never of a query. */
  private readonly wordings = new LRUCache<string, Placed>({
    max: 2000,
    fetchMethod: async (text) => place(await this.embedQuery(text), text),
  });
  private readonly closed = new AbortController();
  private readonly catchUp = new CatchUp((items: readonly Item[]) => this.build(items).catch((e) => this.fail(e)));
  private readonly folder: VectorFolder;
  private tidied: Promise<void> | undefined;
  private items: readonly Item[] = [];
  private fault: string | undefined;
  /** False until the model has loaded, and again after it fails a query: searches must not wait for it then. */
  private isUp = false;
  /** Keys of batches that failed. They go last and alone, so that one refused text holds up no other. */
  private readonly suspects = new Set<string>();
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly shelf: Shelf<Item>,
    private readonly embedder: Embedder,
    parent: string,
  ) {
    this.folder = new VectorFolder(parent, embedder.id, (error) => shelf.report('Saving vectors', error));
  }

  get progress(): VectorProgress {
    const { fault, items, vectors } = this;
    const done = vectors.size - YARDSTICKS.filter((key) => vectors.has(key)).length;
    return { done, total: items.length, building: this.catchUp.isBehind && fault === undefined, fault };
  }

  follow(items: readonly Item[]): void {
    this.items = items;
    if (this.fault === undefined) this.catchUp.to(items);
  }

  /** Nothing if the model is not ready, fails or is slow. */
  async probe(text: string): Promise<Probe | undefined> {
    const [sample] = this.vectors.values();
    if (!this.isUp || !sample) return undefined;
    try {
      const query = await this.embedQuery(text);
      if (query.values.length === sample.values.length)
        return new Probe(query, this.vectors, (wording) => this.wordings.fetch(wording).catch(() => undefined));
      // Another model now answers under the same name.
      this.vectors.clear();
      this.wordings.clear();
      await this.folder.keepOnly([]);
      this.follow([...this.items]);
    } catch (error) {
      this.isUp = false;
      this.fail(error);
    }
    return undefined;
  }

  close(): void {
    this.closed.abort();
    this.catchUp.cancel();
    clearTimeout(this.retry);
  }

  private async embedQuery(text: string): Promise<Vector> {
    return blend(await this.embedder.embed([queryPassage(text)], 'query', AbortSignal.timeout(QUERY_MS)));
  }

  private async build(items: readonly Item[]): Promise<void> {
    const { shelf, vectors, suspects } = this;
    const wanted = new Map<string, Wanted>();
    for (const key of YARDSTICKS)
      wanted.set(key, { key, summary: key, read: () => Promise.resolve({ passages: [key], isWhole: true }) });
    for (const item of items) {
      const entry = shelf.entryOf(item);
      const read = async () => {
        const body = await readBody(shelf, item);
        return { passages: passagesOf(entry, body ?? ''), isWhole: body !== undefined };
      };
      wanted.set(entry.key, { ...entry, read });
    }
    for (const key of vectors.keys()) if (!wanted.has(key)) vectors.delete(key);
    await (this.tidied ??= this.folder.keepOnly(wanted.keys()));
    for (const { key, summary } of wanted.values()) {
      const stored = !vectors.has(key) && (await this.folder.read(key));
      if (stored) vectors.set(key, place(stored, summary));
      if (vectors.has(key)) wanted.delete(key);
    }

    await this.embedder.loaded?.();
    if (this.fault !== undefined) await this.embedder.embed(YARDSTICKS.slice(0, 1), 'query', this.closed.signal);
    [this.isUp, this.fault] = [true, undefined];
    // `follow` starts nothing during a fault.
    if (this.items !== items) return this.catchUp.to(this.items);
    const plain = [...wanted.values()].filter(({ key }) => !suspects.has(key));
    for (let at = 0; at < plain.length && this.items === items; at += BATCH)
      await this.embed(plain.slice(at, at + BATCH));
    for (const key of [...suspects]) {
      const suspect = wanted.get(key);
      // To the back of the line, should it fail again.
      suspects.delete(key);
      if (suspect) await this.embed([suspect]);
    }
  }

  private async embed(batch: readonly Wanted[]): Promise<void> {
    this.closed.signal.throwIfAborted();
    for (const { key } of batch) this.suspects.add(key);
    const read = await Promise.all(batch.map(async (each) => ({ ...each, ...(await each.read()) })));
    const texts = read.flatMap(({ passages }) => passages);
    const parts = await this.embedder.embed(texts, 'passage', this.closed.signal);
    for (const { key, summary, passages, isWhole } of read) {
      const vector = blend(parts.splice(0, passages.length));
      this.vectors.set(key, place(vector, summary));
      this.suspects.delete(key);
      if (isWhole) await this.folder.write(key, vector);
    }
  }

  private fail(error: unknown): void {
    if (this.closed.signal.aborted) return;
    this.fault = error instanceof Error ? error.message : String(error);
    clearTimeout(this.retry);
    // A new list, so that a build which outlived a failed query makes way for the retry.
    this.retry = setTimeout(() => this.catchUp.to((this.items = [...this.items])), RETRY_MS).unref();
  }
}
