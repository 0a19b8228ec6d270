import { TimeSlicer } from '../../time-slicer';
import { readBody, type Shelf } from '../entry';
import { fieldsOf } from './fields-of';
import { termWeigher } from './weigh-terms';
import { readWords, writeWords } from './word-file';
import { WordIndex } from './word-index';

export interface Row<Item> {
  item: Item;
  key: string;
  slot: number;
}

/** Changes are sealed and saved once they pass this share of the index. Fewer are read again after a restart. */
const UNSAVED_SHARE = 0.02;
/** Bounds the memory that a large batch takes: so many changes, or this share of a large index. */
const UNSEALED = { least: 400, share: 0.1 };

/** Keeps a word index, and its file, in step with a shelf. */
export class WordKeeper<Item> {
  index = new WordIndex();
  /** The items that are in the index. */
  rows: Row<Item>[] = [];
  private isOpen = false;

  constructor(
    private readonly shelf: Shelf<Item>,
    private readonly file: string,
  ) {}

  /** One call at a time. Once `closed`, it reads no more, and saves what it has. */
  async update(items: readonly Item[], closed: AbortSignal): Promise<void> {
    if (!this.isOpen) this.index = new WordIndex(await readWords(this.file));
    this.isOpen = true;
    const { index, shelf } = this;
    const slicer = new TimeSlicer();
    const weigh = termWeigher(slicer);
    const [rows, missing]: [Row<Item>[], Item[]] = [[], []];
    for (const item of items) {
      const { key } = shelf.entryOf(item);
      const slot = index.slotOf(key);
      if (slot === undefined) missing.push(item);
      else rows.push({ item, key, slot });
      if (rows.length % 256 === 0 && slicer.due) await slicer.pause();
    }
    if (rows.length < index.size) index.keepOnly(new Set(rows.map(({ key }) => key)));
    this.rows = rows;

    let isUnsaved = false;
    for (const item of missing) {
      if (closed.aborted) break;
      const entry = shelf.entryOf(item);
      const body = await readBody(shelf, item);
      // Filed under another key, a body that could not be read is tried again by the next update.
      const key = body === undefined ? `${entry.key} unread` : entry.key;
      const marks = await weigh(fieldsOf(entry, body ?? ''));
      rows.push({ item, key: entry.key, slot: index.add(key, marks) });
      if (index.changes < Math.max(UNSEALED.least, index.size * UNSEALED.share)) continue;
      await index.seal();
      isUnsaved = true;
    }
    if (isUnsaved || index.changes > index.size * UNSAVED_SHARE) await writeWords(this.file, await index.seal());
  }
}
