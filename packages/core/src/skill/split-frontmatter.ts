import { readKeyLine } from './key-line';
import { isTopKey } from './known-keys';

export type Split =
  | { kind: 'missing'; body: string }
  | { kind: 'unclosed'; body: string; line: number }
  /** `line` is that of the YAML's first line. A block is `tidy` when the file's first line is exactly its fence. */
  | { kind: 'found'; body: string; line: number; yaml: string; tidy: boolean };

/** The Markdown after the frontmatter, with LF line ends. */
export function skillBody(text: string): string {
  return splitFrontmatter(text).body;
}

export function splitFrontmatter(source: string): Split {
  const text = (source.includes('\r') ? source.replace(/\r\n?/g, '\n') : source).replace(/^\uFEFF+/, '');
  const missing = (): Split => ({ kind: 'missing', body: withoutBlankStart(text) });

  const fenceAt = skipPreamble(text);
  const opening = lineAt(text, fenceAt);
  const fenced = FENCE.test(opening.trim());
  if (!fenced && !startsWithTopKey(opening)) return missing();
  const start = fenced ? fenceAt + opening.length + 1 : fenceAt;
  const line = text.slice(0, start).split('\n').length;

  const closing = findClosingFence(text, start, opening.search(/\S/));
  if (!closing) {
    const firstLines = text.slice(start).trimStart().split('\n\n', 1).join('');
    return fenced && holdsTopKey(firstLines) ? { kind: 'unclosed', body: '', line: line - 1 } : missing();
  }
  const yaml = text.slice(start, closing.start);
  const first = fenced && fenceAt === 0;
  // Two horizontal rules look like fences, so what lies between them decides.
  if (!holdsTopKey(yaml) && !(first && looksLikeYaml(yaml))) return missing();
  const tidy = first && opening.trimEnd() === '---';
  return { kind: 'found', body: withoutBlankStart(text.slice(closing.end)), line, yaml, tidy };
}

/** Word processors turn three hyphens into dashes. */
const FENCE = /^(?:-{3,80}|[—–][-—–]{0,2})(?:[ \t]{0,8}(?:yaml|#.*))?$/;
const MAX_PREAMBLE_LINES = 100;

function lineAt(text: string, start: number): string {
  const end = text.indexOf('\n', start);
  return text.slice(start, end < 0 ? undefined : end);
}

/** Skips blank lines, comments, and the code fence that comes along when a skill is copied from a chat. */
function skipPreamble(text: string): number {
  let at = 0;
  for (let count = 0; count < MAX_PREAMBLE_LINES && at < text.length; count++) {
    const line = lineAt(text, at).trim();
    if (line.startsWith('<!--')) {
      const end = text.indexOf('-->', at);
      if (end < 0) break;
      at = end;
    } else if (line !== '' && !line.startsWith('#') && !(at === 0 && line.startsWith('```'))) break;
    at += lineAt(text, at).length + 1;
  }
  return at;
}

/** A fence indented more than the opening one belongs to a value. */
function findClosingFence(text: string, from: number, indent: number): { start: number; end: number } | undefined {
  for (let start = from; start < text.length;) {
    const line = lineAt(text, start);
    const end = start + line.length + 1;
    if (line.search(/\S/) <= indent && (FENCE.test(line.trim()) || line.trim() === '...')) return { start, end };
    start = end;
  }
  return undefined;
}

function startsWithTopKey(line: string): boolean {
  return isTopKey(readKeyLine(line.trimStart())?.key ?? '');
}

/** Keys in a code block are an example, not frontmatter. */
function holdsTopKey(block: string): boolean {
  for (const [line] of block.matchAll(/.+/g)) {
    if (line.startsWith('```')) return false;
    if (startsWithTopKey(line)) return true;
  }
  return false;
}

function looksLikeYaml(block: string): boolean {
  const first = block.split('\n').find((line) => line.trim() !== '' && !line.trimStart().startsWith('#'));
  if (first === undefined) return !block.includes('\n\n') || block.trim() === '';
  return first.trimStart().startsWith('{') || /^[a-z_][\w.-]*$/.test(readKeyLine(first.trim())?.key ?? '');
}

function withoutBlankStart(text: string): string {
  const first = text.search(/\S/);
  return first < 0 ? '' : text.slice(text.lastIndexOf('\n', first) + 1);
}
