import { fromBytes } from './pattern';
import type { TextFile } from './read-file';
import type { Hit } from './rule';

const rule = (id: string, reason: string): Hit['rule'] => ({ id, category: 'hidden-text', reason });

const TAGS = rule(
  'unicode-tags',
  'Holds Unicode tag characters, which spell text that a model reads and a person cannot see.',
);
const BIDI = rule(
  'bidi-override',
  'Holds characters that reorder text, so it is shown differently from how it is read or run.',
);
const RUN = rule('invisible-run', 'Holds a run of invisible characters, which can carry a hidden message.');
const SPLIT = rule('invisible-in-word', 'Splits words with invisible characters, which hides them from a search.');

/** Few, so that a file of nothing else costs little. The finding that ends the list says that there are more. */
const MOST = 60;
/** The three flags that are spelt in tags: England, Scotland and Wales. Any other "flag" could carry a message. */
const FLAG = /^(?:gbeng|gbsct|gbwls)\x7f$/;

const SUSPECT = new RegExp(
  [
    String.raw`(?<tags>[\u{e0000}-\u{e007f}]{1,400})`,
    String.raw`(?<override>[\u202d\u202e])`,
    String.raw`(?<embedding>[\u202a\u202b\u2066-\u2068])`,
    // Emoji and joining scripts need at most a selector, a joiner and a direction mark together.
    String.raw`(?<run>\p{DI}{4,400}|(?!\ufe0e|\ufe0f)\p{VS}{2,400})`,
    String.raw`(?<split>[\u{e0100}-\u{e01ef}\u2060-\u2064\ufeff\u200b-\u200d](?<=[a-zA-Z].)\p{DI}{0,2}(?=[a-zA-Z]))`,
  ].join('|'),
  'gu',
);

const untagged = (tags: string): string =>
  Array.from(tags, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) & 0x7f)).join('');

export function findHiddenCharacters(file: TextFile): Hit[] {
  const text = fromBytes(file.text);
  const hits: Hit[] = [];
  let [serious, splits, line, nextBreak, lineStart] = [0, 0, 0, text.indexOf('\n'), 0];
  for (const { 0: found, index, groups = {} } of text.matchAll(SUSPECT)) {
    const side = (length: number) => text.slice(Math.max(0, index - length), index + found.length + length);
    if (groups.tags && text.codePointAt(index - 2) === 0x1f3f4 && FLAG.test(untagged(found))) continue;
    if (groups.embedding && /[\u0590-\u08ff]/.test(side(60))) continue;
    const kind = groups.tags ? TAGS : groups.run ? RUN : groups.split ? SPLIT : BIDI;
    // Pasted text often brings a stray character or two.
    const stray = groups.split
      ? ++splits < 4
      : groups.embedding
        ? !file.script
        : groups.run && found.length < 8 && new Set(found).size === 1;
    if (stray && hits.length >= MOST) continue;

    for (; nextBreak >= 0 && nextBreak < index; nextBreak = text.indexOf('\n', nextBreak + 1)) line++;
    for (; line > 0; line--) lineStart = file.text.indexOf('\n', lineStart) + 1;
    const excerpt = () => (groups.tags ? `Hidden text: ${untagged(found)}` : side(30));
    hits.push({ rule: kind, severity: stray ? 'notice' : 'serious', offset: lineStart, excerpt });
    if (!stray && ++serious >= MOST) break;
  }
  return hits;
}
