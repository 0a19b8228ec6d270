import { LIMITS } from './limits';

/** Chinese input methods give a wide slash, or `、`, for that key. */
const SLASH = /^\s*[/／、]/;
const CJK = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}]';
/** Such text follows a Latin name with no space, but so does the rest of a path. */
const INTO_CJK = `(?<=[A-Za-z\\d])(?=${CJK})(?![^\\s/]*/)`;
const AFTER_NAME = new RegExp(`\\s|[，：。；、]|[,:.;](?=\\s|$)|${INTO_CJK}|$`, 'gu');
/** A character may be typed as several code units. */
const NAME_UNITS = 4 * LIMITS.nameChars + 2;

/** What follows a message's leading slash; nothing if it has none. */
export const afterSlash = (message: string): string | undefined =>
  SLASH.test(message) ? message.replace(SLASH, '') : undefined;

/** Each way to read that as a skill's name and its arguments. Names may hold spaces, so the longest comes first. */
export function readingsOf(command: string): { name: string; rest: string }[] {
  return [...command.slice(0, NAME_UNITS).matchAll(AFTER_NAME)].reverse().flatMap(({ index, 0: mark }) => {
    const [typed, rest] = [command.slice(0, index), command.slice(index + mark.length)];
    // The second is for wide letters.
    return [...new Set([typed, typed.normalize('NFKC')])].map((name) => ({ name, rest }));
  });
}
