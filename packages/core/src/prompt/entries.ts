/** Below this, a description no longer tells skills apart. */
export const MIN_DESCRIPTION = 60;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const escapeXml = (text: string) => text.replace(/[&<>]/g, (character) => ENTITIES[character] ?? character);

export const escapedLength = (text: string): number => escapeXml(text).length;

/** A skill as a model is shown it, in the catalogue and beside a request. */
export function entryLine(name: string, description?: string): string {
  const described = description === undefined ? '' : `<description>${escapeXml(description)}</description>`;
  return `<skill><name>${escapeXml(name)}</name>${described}</skill>\n`;
}

/** Shortens a text so that it takes at most `chars` once it is escaped. */
export function cutTo(text: string, chars: number): string {
  if (escapedLength(text) <= chars) return text;
  let [end, used] = [0, '…'.length];
  for (const character of text) {
    if ((used += (ENTITIES[character] ?? character).length) > chars) break;
    end += character.length;
  }
  return `${text.slice(0, end)}…`;
}
