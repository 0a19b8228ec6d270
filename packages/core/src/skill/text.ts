/** Counts characters, not UTF-16 units or bytes. */
export function isLongerThan(text: string, characters: number): boolean {
  return text.length > characters && (text.length > 2 * characters || [...text].length > characters);
}

export function shorten(text: string, characters: number): string {
  if (!isLongerThan(text, characters)) return text;
  return `${[...text.slice(0, 2 * characters)].slice(0, characters - 1).join('')}…`;
}

/** An author's text, cut to fit in a message. */
export function quote(text: string): string {
  return JSON.stringify(shorten(text, 80));
}

/** YAML escapes can spell NUL and lone surrogates, which databases refuse. */
export function storable(text: string): string {
  return /[\0\uD800-\uDFFF]/.test(text) ? text.replace(/[\0\p{Cs}]/gu, '\uFFFD') : text;
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}
