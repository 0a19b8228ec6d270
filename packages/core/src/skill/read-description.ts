import type { Section } from './section';
import { isLongerThan, shorten } from './text';

const DESCRIPTION_CHARS = 1024;
const FIX = 'Add `description: "…"`, saying what the skill does and when to use it.';

/** `declared` is false when there is no frontmatter, which has been reported already. */
export function readDescription(top: Section, body: string, declared: boolean): string {
  const description = top.text('description');
  if (description) {
    if (isLongerThan(description, DESCRIPTION_CHARS)) {
      top.report.add('warning', {
        code: 'DESCRIPTION_TOO_LONG',
        message: `The description has ${[...description].length} characters; the specification allows ${DESCRIPTION_CHARS}.`,
        fix: 'Shorten it, and move the detail to the body.',
        line: top.field('description')?.line,
      });
    }
    return description;
  }
  const paragraph = shorten(firstParagraph(body), DESCRIPTION_CHARS);
  // With no frontmatter and no words, as when a save was cut short after the first fence, there is no skill.
  const wordless = !/[^\s-]/.test(body);
  if (declared || (body && wordless)) {
    const message = paragraph
      ? "There is no description, so the body's first paragraph is used."
      : 'There is no description, and no paragraph in the body to use as one.';
    const line = top.map.fields.get('description')?.line;
    top.report.add(wordless ? 'error' : 'warning', { code: 'DESCRIPTION_MISSING', message, fix: FIX, line });
  }
  return paragraph;
}

/** Passes over headings, rules, comments, badges and code. A body with no prose gives its first heading. */
function firstParagraph(body: string): string {
  let paragraph: string[] = [];
  let heading = '';
  let closer = '';
  for (const raw of body.split('\n')) {
    const line = raw.trim();
    if (closer) {
      if (line.includes(closer)) closer = '';
    } else if (/^(?:=+|-+)$/.test(line) && paragraph.length === 1) {
      heading ||= paragraph.join('');
      paragraph = [];
    } else if (!/^(?:$|#{1,6}(?:\s|$)|```|~~~|<!--|\[?!\[|[-*_= ]+$|<[^>]*>$)/.test(line)) {
      paragraph.push(line.replace(/^>\s*/, ''));
    } else if (paragraph.length > 0) break;
    else if (line.startsWith('#')) heading ||= line.replace(/^#+\s*/, '');
    else if (line.startsWith('<!--')) closer = line.includes('-->') ? '' : '-->';
    else closer = /^(?:```|~~~)/.exec(line)?.[0] ?? '';
  }
  return paragraph.join(' ').trim() || heading;
}
