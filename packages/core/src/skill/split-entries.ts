import { readKeyLine, type KeyLine } from './key-line';
import { isKnownKey, isTopKey, leadsToGate } from './known-keys';
import { openBrackets } from './repair-flow';

export interface Line {
  number: number;
  indent: number;
  /** Without its indent. */
  text: string;
}

/** One `key: value` or `- item` with the lines that continue it. `head` is missing on lines that are neither. */
export interface Entry {
  first: Line;
  head: KeyLine | undefined;
  rest: Line[];
}

export const isContent = (line: Line): boolean => line.text !== '' && !line.text.startsWith('#');
export const isItem = (line: Line): boolean => /^-(?:\s|$)/.test(line.text);
export const isBlockHeader = (value: string): boolean => /^[|>][-+\d]{0,2}(?:$|\s+#)/.test(value);
/** Whether a key's value is on the lines below it. */
export const opensBlock = (value: string): boolean => /^(?:&\S+\s*)?(?:#|$)/.test(value.slice(0, 200));

/** Cuts a block of broken YAML into entries by its indentation, so that a fault in one leaves the others alone. */
export function splitEntries(lines: Line[], kind: 'top' | 'map' | 'list'): Entry[] {
  const entries: Entry[] = [];
  let heldUntil = -1;
  lines.forEach((line, index) => {
    const entry = entries.at(-1);
    const head = kind === 'list' ? readItem(line) : readKeyLine(line.text);
    if (entry && (index <= heldUntil || !head || !startsEntry(line, head, entry, kind))) entry.rest.push(line);
    else if (isContent(line)) {
      entries.push({ first: line, head, rest: [] });
      if (head) heldUntil = lastLineOfValue(lines, index, head);
    }
  });
  return entries;
}

function readItem(line: Line): KeyLine | undefined {
  return isItem(line) ? { key: '-', value: line.text.slice(1).trim(), exact: true } : undefined;
}

function startsEntry(line: Line, head: KeyLine, entry: Entry, kind: 'top' | 'map' | 'list'): boolean {
  if (line.indent <= entry.first.indent) return true;
  // Nothing nests under a value, so a key of ours there is a sibling with a stray indent.
  const value = entry.head?.value ?? '';
  if (opensBlock(value) || isBlockHeader(value) || value.startsWith('{') || !/^[a-z]/.test(head.key)) return false;
  return kind === 'top' ? isTopKey(head.key) : isKnownKey(head.key);
}

/** Lines inside an open brace or quote belong to the value, however they are indented. */
function lastLineOfValue(lines: Line[], start: number, { key, value }: KeyLine): number {
  const braceBelow = opensBlock(value) && lines[start + 1]?.text.startsWith('{');
  const mark = braceBelow ? '{' : value.charAt(0);
  const quoted = (mark === '"' || mark === "'") && !value.includes(mark, 1);
  // A value that is never closed must not swallow a key that matters.
  const endsValue = mark === '{' && leadsToGate(key) ? isTopLine : isKnownLine;
  let open = mark === '{' ? openBrackets(value) : 0;
  let index = start;
  while (quoted || open > 0 || (braceBelow && index === start)) {
    const line = lines[index + 1];
    if (!line) break;
    // Inside braces a comma would come between a `}` and the next key.
    const afterBrace = !quoted && lines[index]?.text.trimEnd().endsWith('}') && bareKey(line) !== '';
    if (line.indent <= (lines[start]?.indent ?? 0) && (afterBrace || endsValue(line))) break;
    index++;
    if (!quoted) open += openBrackets(line.text);
    else if (line.text.includes(mark))
      return line.text.indexOf(mark) === line.text.trimEnd().length - 1 ? index : start;
  }
  return quoted ? start : index;
}

const bareKey = ({ text }: Line) => (/^\w/.test(text) ? (readKeyLine(text)?.key ?? '') : '');
const isTopLine = (line: Line) => line.indent === 0 && isTopKey(bareKey(line));
const isKnownLine = (line: Line) => isKnownKey(bareKey(line));
