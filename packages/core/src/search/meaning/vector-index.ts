import { CatchUp } from '../catch-up';
import type { Entry, Shelf } from '../entry';
import type { Embedder } from './embedder';
import { passagesOf } from './passages-of';
import { VectorFolder } from './vector-folder';
import { pack, unit, type Packed } from './vectors';

export interface VectorProgress {
  done: number;
  total: number;
  building: boolean;
  /** Why the model's last call failed. While this is set, searches do without the model. */
  fault?: string;
}

const BATCH = 8;
const QUERY_MS = 3000;
const RETRY_MS = 15_000;

/** One model's vectors for a shelf, built in the background. */
export class VectorIndex<Item> {
  private readonly vectors = new Map<string, Packed>();
  private readonly folder: VectorFolder;
  private readonly closed = new AbortController();
  private readonly catchUp = new CatchUp((items: readonly Item[]) => this.build(items));
  private items: readonly Item[] = [];
  private fault: string | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly shelf: Shelf<Item>,
    private readonly embedder: Embedder,
    parent: string,
  ) {
    this.folder = new VectorFolder(parent, embedder.id);
  }

  get progress(): VectorProgress {
    return { done: this.vectors.size, total: this.items.length, building: !!this.catchUp.pending, fault: this.fault };
  }

  follow(items: readonly Item[]): void {
    this.catchUp.to((this.items = items));
  }

  of(key: string): Packed | undefined {
    return this.vectors.get(key);
  }

  /** Nothing if the model fails or is slow. */
  async embedQuery(text: string): Promise<Float32Array | undefined> {
    if (this.fault !== undefined || this.vectors.size === 0) return undefined;
    try {
      const [vector] = await this.embedder.embed([text.slice(0, 2000)], 'query', AbortSignal.timeout(QUERY_MS));
      return vector && unit(vector);
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  close(): void {
    this.closed.abort();
    clearTimeout(this.retry);
  }

  private async build(items: readonly Item[]): Promise<void> {
    const wanted = new Map(items.map((item) => [this.shelf.entryOf(item).key, item]));
    for (const key of this.vectors.keys()) if (!wanted.has(key)) this.vectors.delete(key);
    try {
      const missing: Item[] = [];
      for (const [key, item] of wanted) {
        const packed = this.vectors.get(key) ?? (await this.folder.read(key));
        if (packed) this.vectors.set(key, packed);
        else missing.push(item);
      }
      if (this.fault !== undefined) await this.embedder.embed(['test'], 'query', this.closed.signal);
      this.fault = undefined;
      for (let at = 0; at < missing.length && !this.closed.signal.aborted; at += BATCH)
        await this.embed(missing.slice(at, at + BATCH));
    } catch (error) {
      this.fail(error);
    }
  }

  private async embed(items: readonly Item[]): Promise<void> {
    const batch: [Entry, string[]][] = [];
    for (const item of items) {
      const entry = this.shelf.entryOf(item);
      batch.push([entry, passagesOf(entry, await this.shelf.bodyOf(item))]);
    }
    const vectors = await this.embedder.embed(
      batch.flatMap(([, passages]) => passages),
      'passage',
      this.closed.signal,
    );
    for (const [{ key }, passages] of batch) {
      const packed = pack(vectors.splice(0, passages.length));
      this.vectors.set(key, packed);
      await this.folder.write(key, packed);
    }
  }

  private fail(error: unknown): void {
    if (this.closed.signal.aborted) return;
    this.fault = error instanceof Error ? error.message : String(error);
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.follow(this.items), RETRY_MS).unref();
  }
}
