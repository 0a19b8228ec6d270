import { shorten } from '../../prompt/render-catalogue';
import type { Entry } from '../entry';
import { isUnspaced, wordsOf } from '../words/terms';
import { translate } from '../words/translate';

const SUMMARY_CHARS = 1000;
const OPENING_CHARS = 800;
const QUERY_CHARS = 1500;

/** The texts that stand for a skill's meaning: its description, and the opening of its prose. */
export function passagesOf({ name, summary }: Entry, body: string): string[] {
  const title = name.replace(/[-_]/g, ' ');
  const prose = body
    .slice(0, 10 * OPENING_CHARS)
    .replace(/^(```|~~~)[^]*?(?:^\1|(?![^]))|\]\([^)\s]*\)/gm, ' ')
    .replace(/[\s#*`|>[\]_-]+/g, ' ')
    .trim();
  const described = shorten(`${title}: ${summary}`, SUMMARY_CHARS);
  return prose ? [described, `${title}: ${shorten(prose, OPENING_CHARS)}`] : [described];
}

/** A request, after the English for its Chinese task words, so that a model of English alone can place it. */
export function queryPassage(text: string): string {
  const request = shorten(text.trim(), QUERY_CHARS);
  const english = translate(wordsOf(request).filter(isUnspaced)).flatMap(({ senses }) => senses[0]?.[0] ?? []);
  return english.length ? `${[...new Set(english)].join(' ')}. ${request}` : request;
}
