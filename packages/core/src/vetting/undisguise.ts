import type { TextFile } from './read-file';

/** In UTF-8 bytes: what is invisible, a wide space, or a letter in a fancy or look-alike form. */
const ODD_CHARACTER =
  /\xe2\x80[\x80-\x8f\xaa-\xaf]|\xe2\x81[\x9f-\xaf]|\xf3\xa0|\xef\xbb\xbf|\xef\xb8[\x80-\x8d]|\xef\xb8[\x8e\x8f](?:\xef\xb8|\w)|\xc2[\xa0\xad]|\xcd\x8f|\xe1\xa0\x8e|\xe3\x85\xa4|\xef\xbe\xa0|\xef\xbc[\xa1-\xba]|\xef\xbd[\x81-\x9a]|\xf0\x9d[\x90-\x9a]|[\xce-\xd1][\x80-\xbf][a-zA-Z]|[a-zA-Z][\xce-\xd1]/;
const ODD_LEADS = [0xe2, 0xef, 0xc2, 0xf0, 0xf3, 0xe3, 0xe1, 0xcd, 0xce, 0xcf, 0xd0, 0xd1];

/** What a shell drops from inside a word: `c''url`, `c"u"rl`. */
const SPLIT_WORD = /(?<=\b[a-z]{1,6})(?:''|""|(['"])([a-z]{1,3})\1)(?=[a-z])/g;
const FIELD_SEPARATOR = /\$\{IFS\}|\$IFS(?:\$9)?(?![\w"'])/g;

const CYRILLIC_AND_GREEK = 'аеорсухіѕјԁАВЕКМНОРСТХІЅοανιρΑΒΕΗΙΚΜΝΟΡΤΧ';
const LATIN = 'aeopcyxisjdABEKMHOPCTXISoavipABEHIKMNOPTX';

export const hasOddCharacters = ({ bytes, text }: TextFile): boolean =>
  ODD_LEADS.some((lead) => bytes.includes(lead)) && ODD_CHARACTER.test(text);

/** The text as a model reads it, line for line: invisible characters gone, and look-alike letters made plain. */
export function withPlainCharacters(file: TextFile): TextFile {
  const plain = file.bytes
    .toString()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\xa0\u2000-\u200a\u202f\u205f\uff21-\uff3a\uff41-\uff5a\u{1d400}-\u{1d6a3}]{1,999}/gu, (run) =>
      run.normalize('NFKC'),
    )
    .replace(/[\u0391-\u0501](?:(?<=[a-zA-Z].)|(?=[\u0391-\u0501]{0,3}[a-zA-Z]))[\u0391-\u0501]{0,3}/g, (run) =>
      Array.from(run, (letter) => LATIN[CYRILLIC_AND_GREEK.indexOf(letter)] ?? letter).join(''),
    );
  const bytes = Buffer.from(plain);
  return { ...file, bytes, text: bytes.toString('latin1') };
}

const PADDING = ' '.repeat(48);

/** The text as a shell reads it, line for line: split words made whole, tabs as spaces, and no long padding. */
export function withPlainWords(file: TextFile): TextFile {
  let text = file.text.includes('\t') ? file.text.replaceAll('\t', ' ') : file.text;
  if (text.includes('IFS')) text = text.replace(FIELD_SEPARATOR, ' ');
  if (/['"](?<=[a-z].)[a-z]{0,3}['"][a-z]/.test(text)) text = text.replace(SPLIT_WORD, '$2');
  if (text.includes(PADDING)) text = text.replace(/ {48} */g, ' ');
  // Every change but that of tabs shortens the text, and to a trigger a tab is a space.
  return { ...file, text, bytes: text.length === file.text.length ? file.bytes : Buffer.from(text, 'latin1') };
}

/** Each command on one line, with every byte where it was. A comment is not continued. */
export function withJoinedLines(file: TextFile): TextFile {
  if (!file.text.includes('\\\n') && !(file.script && file.text.includes('|\n'))) return file;
  const breaks = file.script ? /^ {0,48}(?:#|\/\/|\* ).*|\\\n|\|\n/gm : /^#.*|\\\n/gm;
  const text = file.text.replace(breaks, (found) => (found === '\\\n' ? '  ' : found === '|\n' ? '| ' : found));
  return { ...file, text };
}
