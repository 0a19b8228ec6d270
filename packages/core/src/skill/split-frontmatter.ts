import { LIMITS } from '@skillhub/contract';
import { readKeyLine } from './key-line';
import { isGateKey, isTopKey } from './known-keys';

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
  if (!fenced && !isLowerCaseTopKey(keyOf(opening))) return missing();
  const start = fenced ? fenceAt + opening.length + 1 : fenceAt;
  const line = text.slice(0, start).split('\n').length;
  const underHeading = /^#/m.test(text.slice(0, fenceAt));

  const closing = findClosingFence(text, start, opening.search(/\S/));
  if (!closing) {
    const [paragraph = ''] = text.slice(start).trimStart().split('\n\n', 1);
    const opened = fenced && keysOf(paragraph).some(underHeading ? isLowerCaseTopKey : isTopKey);
    return opened ? { kind: 'unclosed', body: '', line: line - 1 } : missing();
  }
  const yaml = text.slice(start, closing.start);
  if (fenced ? !isFrontmatter(yaml, underHeading) : yaml.trimEnd().includes('\n\n')) return missing();
  const tidy = fenceAt === 0 && opening.trimEnd() === '---';
  const after = text.slice(closing.end);
  // A code fence that opened the file closes after the frontmatter, or at the very end.
  const body = text.startsWith('```') ? after.replace(/^`{3,8}\n|(?<=\n)`{3,8}\n{0,8}$/, '') : after;
  return { kind: 'found', body: withoutBlankStart(body), line, yaml, tidy };
}

/** Word processors turn three hyphens into dashes. */
const FENCE = /^(?:-{3,80}|[—–][-—–]{0,2})(?:[ \t]{0,8}(?:yaml|#.*))?$/;

function lineAt(text: string, start: number): string {
  const end = text.indexOf('\n', start);
  return text.slice(start, end < 0 ? undefined : end);
}

/** Skips blank lines, comments, and the code fence that comes along when a skill is copied from a chat. */
function skipPreamble(text: string): number {
  let at = 0;
  while (at < text.length) {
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

/** Two horizontal rules look like fences, so what lies between them decides. */
function isFrontmatter(block: string, underHeading: boolean): boolean {
  if (isLowerCaseTopKey(keyOf(lineAt(block, 0)))) return true;
  const keys = keysOf(block);
  if (keys.some(isLowerCaseTopKey)) return true;
  if (underHeading) return false;
  const first = block.split('\n').find((line) => /^\s*[^\s#]/.test(line));
  if (first === undefined) return !block.includes('\n\n') || block.trim() === '';
  const key = keyOf(first);
  return /^\s*\{/.test(first) || /^[a-z_][\w.-]*$/.test(key) || (key !== '' && keys.some(isTopKey));
}

/** Whether frontmatter with lost or damaged fences opens the text all the same, and has a gate. */
export function opensWithGates(text: string): boolean {
  const opening = text.split('\n', 40).map((line) => line.replace(/^[-+]{2,}/, ''));
  const keys = keysOf(opening.join('\n'));
  return keys.some(isLowerCaseTopKey) && keys.some((key) => /^[a-z]/.test(key) && isGateKey(key));
}

const keyOf = (line: string) => readKeyLine(line.trimStart())?.key ?? '';
const isLowerCaseTopKey = (key: string) => /^[a-z]/.test(key) && isTopKey(key);

/** Keys in a code block are an example, so the search ends at the first one. */
function keysOf(block: string): string[] {
  const [prose = ''] = block.slice(0, LIMITS.frontmatterBytes).split(/^```/m, 1);
  return prose.split('\n').map(keyOf).filter(Boolean);
}

function withoutBlankStart(text: string): string {
  const first = text.search(/\S/);
  return first < 0 ? '' : text.slice(text.lastIndexOf('\n', first) + 1);
}
