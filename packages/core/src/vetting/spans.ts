import type { TextFile } from './read-file';
import { TriggerIndex } from './trigger-index';

/** Something that wants to see only certain lines of a file. */
export interface Watcher {
  /** Lower-case phrases for `TriggerIndex`, split by `|`. */
  triggers: string;
  /** Triggers made of punctuation alone. One of these brings in the whole file. */
  marks?: string[];
  /** Bytes to take in on both sides of a trigger, for a pattern that spans lines. */
  reach?: number;
}

export type Spans = Map<Watcher, { start: number; end: number }[]>;

/** Spans closer than this become one, so that a file of short lines is not matched a line at a time. */
const JOINED_WITHIN = 40;

export class SpanFinder {
  private readonly index: TriggerIndex<Watcher>;
  private readonly marked: Watcher[];

  constructor(watchers: readonly Watcher[]) {
    this.index = new TriggerIndex(watchers);
    this.marked = watchers.filter((watcher) => watcher.marks);
  }

  /** For each watcher, the whole lines around its triggers. They never overlap, so no byte is matched twice. */
  find({ bytes, text }: TextFile): Spans {
    const spans: Spans = new Map();
    this.index.find(bytes, (watchers, offset) => {
      for (const watcher of watchers) {
        const reach = watcher.reach ?? 0;
        const known = spans.get(watcher) ?? [];
        const last = known.at(-1);
        if (last && Math.min(offset + reach, text.length) <= last.end) continue;
        const lineEnd = text.indexOf('\n', offset + reach);
        const end = lineEnd < 0 ? text.length : lineEnd;
        if (last && offset - reach <= last.end + JOINED_WITHIN) last.end = end;
        else known.push({ start: text.lastIndexOf('\n', offset - reach - 1) + 1, end });
        if (!last) spans.set(watcher, known);
      }
    });
    for (const watcher of this.marked) {
      if (watcher.marks?.some((mark) => text.includes(mark))) spans.set(watcher, [{ start: 0, end: text.length }]);
    }
    return spans;
  }
}
