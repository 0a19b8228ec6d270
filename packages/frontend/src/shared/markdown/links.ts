export const isWebLink = (href: string) => /^(https?:\/\/|mailto:)/i.test(href);

/** The path within a skill that a link in the file `from` leads to, or undefined when it leads elsewhere. */
export function resolveFileLink(href: string, from: string): string | undefined {
  if (/^([a-z][\w+.-]*:|\/|#)/i.test(href)) return undefined;
  const folders = from.split('/').slice(0, -1);
  for (const segment of decode(href.replace(/[?#].*/, '')).split('/')) {
    if (segment === '..') {
      if (folders.pop() === undefined) return undefined;
    } else if (segment !== '' && segment !== '.') folders.push(segment);
  }
  return folders.join('/') || undefined;
}

export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A heading's anchor, as git forges spell it. */
export const slug = (heading: string) =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s_-]/gu, '')
    .replace(/\s/g, '-');
