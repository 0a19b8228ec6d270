import type { KeyLine } from './key-line';
import { foldKey, leadsToGate } from './known-keys';
import { Refusal } from './report';
import { isBlockHeader, isContent, isItem, opensBlock, type Entry, type Line } from './split-entries';
import { quote } from './text';

/** An unindented line may continue a value. It may not when it looks like the body, or like a gate with no colon. */
export function refuseStrayLines({ first, rest }: Entry, head: KeyLine, top: boolean): void {
  const enclosed = isBlockHeader(head.value) || /^["'[{]/.test(head.value);
  const braced = (head.value || (rest[0]?.text ?? '')).startsWith('{');
  let gap = false;
  let heading = false;
  for (const line of rest) {
    if (line.indent > first.indent && line.text !== '') continue;
    if (!isContent(line)) {
      heading ||= gap && /^#{1,6} /.test(line.text);
      gap ||= line.text === '';
      continue;
    }
    if (/^[\]}]\W*$/.test(line.text) || braced || (isItem(line) && opensBlock(head.value))) continue;
    if (top && (heading || (gap && !enclosed))) {
      throw new Refusal({
        code: 'FRONTMATTER_UNCLOSED',
        message: `The frontmatter runs on into ${quote(line.text)}, which looks like the body.`,
        fix: 'Add a line `---` after the last key, or indent this line if it continues a value.',
        line: line.number,
      });
    }
    if ((top && foldKey(head.key) === 'name') || looksLikeGate(line.text)) throw strayLine(line);
  }
}

/** `platforms [macos]` or `- requires:`, but not a sentence that starts with such a word. */
export function looksLikeGate(text: string): boolean {
  const [, word = ''] = /^\W{0,4}([a-z][\w-]*)(?![\w-])(?:\W{0,4}[:[{]| ?\S*$)/.exec(text.slice(0, 200)) ?? [];
  return leadsToGate(word) && !/^[a-z ]+[.,]$/.test(text);
}

export function strayLine({ text, number }: Line): Refusal {
  return new Refusal({
    code: looksLikeGate(text) ? 'GATE_UNREADABLE' : 'YAML_INVALID',
    message: `The line ${quote(text)} cannot be read as a key with a value where it stands.`,
    fix: 'Write it as `key: value`, and check its indentation against the lines above.',
    line: number,
  });
}
