import { nameKey } from '../skill/skill-name';

/** Every tag that marks a part of a prompt as ours. */
const TAGS = [
  'available_skills',
  'matching_skills',
  'skill_gate',
  'Business_Context',
  'Skill_References',
  'skill_file',
  'always_loaded_skills',
  'skill_instructions',
  'attached_files',
  'earlier_conversation',
] as const;

/** A model reads a tag through spaces and invisible characters. */
const GAP = '[\\s\\p{Cf}]*';
const LEAD = `${GAP}(?:/${GAP})?`;
const spelled = (word: string) => [...word].join('\\p{Cf}*');
/** Real skills write `<skill>` for a folder, so it counts only as the start of a catalogue's entry. */
const OURS = new RegExp(`<(?=${LEAD}(?:${TAGS.map(spelled).join('|')})|skill>${GAP}<name>)`, 'giu');
const ANY = new RegExp(`<(?=${LEAD}([\\p{L}_][\\p{L}\\p{N}\\p{Cf}_.-]*))`, 'gu');
const tagKey = (tag: string) => nameKey(tag.replace(/\p{Cf}/gu, '').normalize('NFKC'));

/** Someone else's text, unable to open or close a block. The rest is left alone, since it may be code to run. */
export const inert = (text: string): string => text.replace(OURS, '&lt;');

/** `inert`, for text inside tags that a profile has named. */
export function inertWithin(tags: readonly string[]): typeof inert {
  if (tags.length === 0) return inert;
  const theirs = new Set(tags.map(tagKey));
  return (text) => inert(text).replace(ANY, (mark, tag: string) => (theirs.has(tagKey(tag)) ? '&lt;' : mark));
}

/** Whether a profile may use it: an XML name, and not one of ours but the one that it may rename. */
export const isFreeTag = (tag: string): boolean =>
  /^[\p{L}_][\p{L}\p{N}_.-]{0,63}$/u.test(tag) &&
  (tag === 'Skill_References' || inert(`<${tag}><name>`).startsWith('<'));

/** A name or a path on one line, as a JSON string that holds no tag. */
export const quoted = (text: string): string =>
  JSON.stringify(text).replace(
    /[<>\p{Zl}\p{Zp}]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** `lines` must be ours, or have been through `inert` or `quoted`. */
export const block = (tag: (typeof TAGS)[number], lines: readonly string[], attributes = ''): string =>
  tagged(tag, lines, attributes);

/** The same, for a tag that has passed `isFreeTag`. */
export const tagged = (tag: string, lines: readonly string[], attributes = ''): string =>
  [`<${tag}${attributes}>`, ...lines, `</${tag}>`].join('\n');

export const skillBlock = ({ name, text }: { name: string; text: string }): string =>
  block('skill_instructions', [inert(text)], ` name=${quoted(name)}`);
