/** Every tag that marks a part of a prompt as ours. */
const TAGS = [
  'available_skills',
  'always_loaded_skills',
  'skill_instructions',
  'attached_files',
  'earlier_conversation',
] as const;

/** A model reads a tag through spaces and invisible characters. */
const GAP = '[\\s\\p{Cf}]{0,16}';
const spelled = (word: string) => [...word].join('\\p{Cf}{0,4}');
/** Real skills write `<skill>` for a folder, so it counts only as the start of a catalogue's entry. */
const OURS = new RegExp(`<(?=${GAP}/?${GAP}(?:${TAGS.map(spelled).join('|')})|skill>${GAP}<name>)`, 'giu');

/** Someone else's text, unable to open or close a block. The rest is left alone, since it may be code to run. */
export const inert = (text: string): string => text.replace(OURS, '&lt;');

/** A name or a path on one line, as a JSON string that holds no tag. */
export const quoted = (text: string): string =>
  JSON.stringify(text).replace(
    /[<>\p{Zl}\p{Zp}]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** `lines` must be ours, or have been through `inert` or `quoted`. */
export const block = (tag: (typeof TAGS)[number], lines: readonly string[], attributes = ''): string =>
  [`<${tag}${attributes}>`, ...lines, `</${tag}>`].join('\n');

export const skillBlock = ({ name, text }: { name: string; text: string }): string =>
  block('skill_instructions', [inert(text)], ` name=${quoted(name)}`);
