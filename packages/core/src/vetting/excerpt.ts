import { shorten } from '../skill/text';
import { TOKEN } from './rules/secrets';

const LENGTH = 200;

const masked = (secret: string): string => `${secret.slice(0, 4)}[masked]`;
const spelt = (character: string): string =>
  `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;

/** One short line that is fit to store and show: no secret, and nothing invisible. */
export function toExcerpt(text: string): string {
  const shown = text
    .replace(/(PRIVATE KEY[A-Z ]*-----)[^]*/, '$1[masked]')
    .replace(new RegExp(TOKEN, 'gi'), masked)
    .replace(/(:\/\/[\w.-]{0,40}:)[^\s@/]{1,200}@/g, '$1[masked]@')
    .replace(
      /((?:key|secret|password|token)["']? ?[:=] ?["']?|bearer |\/bot|webhooks\/)(?=[\w+/:-]{0,40}\d)[\w+/:-]{12,}/gi,
      '$1[masked]',
    )
    .replace(/[ \t\n]+/g, ' ')
    .replace(/^ | $/g, '')
    .replace(/[\p{Cc}\p{Cs}\p{DI}\u2028\u2029]/gu, spelt);
  return shorten(shown, LENGTH);
}
