import { HubError, LIMITS } from '@skillhub/contract';

const PLACEHOLDER = /\$ARGUMENTS(?:\[(\d+)\]|\b)/g;
const MAX_ADDED_CHARS = 10 * LIMITS.messageChars;

/** A quote opens only where a word or a value starts, and only if it closes, so that "don't" stays a word. */
const PART =
  /(?<=^|[\s="'”’])(?:"((?:\\["\\]|\\(?!["\\])|[^"\\])*)"|'([^']*)'|“([^“”]*)”|‘([^‘’]*)’)|\\([\s"'\\])|(\S)/gu;

/** In one pass, so that nothing in the arguments is taken for a placeholder. */
export function fillArguments(body: string, typed: string): string {
  if (body.search(PLACEHOLDER) < 0) return typed ? `${body}\n\nARGUMENTS: ${typed}` : body;
  const words = splitArguments(typed);
  let added = 0;
  return body.replace(PLACEHOLDER, (_, index?: string) => {
    const text = index === undefined ? typed : (words[Number(index)] ?? '');
    if ((added += text.length) <= MAX_ADDED_CHARS) return text;
    throw new HubError('TOO_LARGE', `The skill repeats its arguments to more than ${MAX_ADDED_CHARS} characters.`, {
      hint: 'Attach long text as a file.',
    });
  });
}

/** As a shell would, but a backslash before a letter stays, as in a Windows path, and curly quotes count too. */
export function splitArguments(typed: string): string[] {
  const words: string[] = [];
  let end = -1;
  for (const part of typed.matchAll(PART)) {
    const [whole, doubleQuoted, ...others] = part;
    const text = doubleQuoted?.replace(/\\(["\\])/g, '$1') ?? others.join('');
    words.push((part.index === end ? words.pop() : '') + text);
    end = part.index + whole.length;
  }
  return words;
}
