import { ToolRefusal } from './tool-scope';

const PAGE_CHARS = 24_000;

/** The page of `text` that starts at `offset`, with how to go on if there is more. */
export function pageOf(text: string, offset = 0): string {
  if (offset > 0 && offset >= text.length)
    throw new ToolRefusal(`Offset ${offset} is past the end: the text has ${text.length} characters.`);
  if (text.length - offset <= PAGE_CHARS) return text.slice(offset);

  let page = text.slice(offset, offset + PAGE_CHARS);
  const lineEnd = page.lastIndexOf('\n') + 1;
  page = lineEnd > PAGE_CHARS / 2 ? page.slice(0, lineEnd) : page.replace(/[\uD800-\uDBFF]$/, '');
  const next = offset + page.length;
  return `${page}\n[${text.length - next} more characters. To go on, call again with offset: ${next}]`;
}
