import { isUtf8 } from 'node:buffer';
import type { Vetting } from '@skillhub/contract';
import type { FileContent } from '../tree/prepare-revision';

type Unreadable = Vetting['unscanned'][number]['reason'];

export interface TextFile {
  path: string;
  /** Meant to be run, and not only read. */
  script: boolean;
  /** UTF-8 with LF line ends, and the same at one character to a byte. */
  bytes: Buffer;
  text: string;
}

const SCRIPT_NAME =
  /(?:\.(?:(?:ba|z|k|fi)?sh|command|pyw?|[cm]?[jt]s|[jt]sx|rb|pl|php|lua|r|go|rs|swift|ps[dm]?1|bat|cmd|vbs|applescript)|(?:^|\/)(?:makefile|justfile|dockerfile))$/i;
const DOCUMENT_NAME = /\.(?:mdx?|txt|json|ya?ml|csv|xml|xsd|html)$/i;

/** By the first bytes, in hex. */
const SIGNATURES: [Unreadable, RegExp][] = [
  ['program', /^(?:7f454c46|4d5a|feedfac[ef]|c[ef]faedfe|cafebabe|0061736d|..0[de]0d0a)/],
  ['archive', /^(?:504b0[357]|1f8b|425a68|fd377a58|377abcaf|52617221|28b52ffd|213c6172|4d534346|78617221)/],
];

/**
 * Every way in which a program may read the file as text. Binary files have one too: a shell runs the lines that follow
 * a picture's header, so neither a signature nor a bad byte ends the scan.
 */
export function readFile({ path, executable, bytes }: FileContent): { views: TextFile[]; unreadable?: Unreadable } {
  const view = (utf8: Buffer): TextFile => {
    const found = utf8.toString('latin1');
    const text = found.includes('\r') || found.startsWith('\xef\xbb\xbf') ? tidy(found) : found;
    const script = text.startsWith('#!') || SCRIPT_NAME.test(path) || (executable && !DOCUMENT_NAME.test(path));
    return { path, script, text, bytes: text === found ? utf8 : Buffer.from(text, 'latin1') };
  };
  if (!bytes.includes(0) && isUtf8(bytes)) {
    const pdf = bytes[0] === 0x25 && bytes.toString('latin1', 0, 5) === '%PDF-';
    return { views: [view(bytes)], unreadable: pdf ? 'binary' : undefined };
  }

  const wide = asUtf16(bytes);
  const views = [...(wide ? [view(wide)] : []), view(withoutNul(bytes))];
  return { views, unreadable: whyUnreadable(wide ?? bytes) };
}

const tidy = (text: string): string =>
  text
    .replace(/^\xef\xbb\xbf/, '')
    .replaceAll('\r\n', '\n')
    .replaceAll('\r', ' ');

function asUtf16(bytes: Buffer): Buffer | undefined {
  const [first, second, third, fourth] = bytes;
  const little = (first === 0xff && second === 0xfe) || (first && !second && third && !fourth);
  const big = (first === 0xfe && second === 0xff) || (!first && second && !third && fourth);
  if (!little && !big) return undefined;
  const even = bytes.subarray(0, bytes.length & ~1);
  return Buffer.from((big ? Buffer.from(even).swap16() : even).toString('utf16le'));
}

/** Shells drop NUL bytes. This also makes the ASCII in UTF-32 readable. */
function withoutNul(bytes: Buffer): Buffer {
  if (!bytes.includes(0)) return bytes;
  const kept = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) if ((kept[length] = bytes[at] ?? 0)) length++;
  return kept.subarray(0, length);
}

function whyUnreadable(bytes: Buffer): Unreadable | undefined {
  const head = bytes.toString('hex', 0, 8);
  const signed = SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
  if (signed) return signed;
  if (bytes.toString('latin1', 257, 262) === 'ustar') return 'archive';
  if (head.startsWith('25504446')) return 'binary';
  // Both ends, since a self-extracting script starts as text.
  const mostlyText = [bytes.subarray(0, 2048), bytes.subarray(-2048)].every((sample) => {
    const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 32 && byte !== 27)).length;
    return controls <= 2 + sample.length / 50;
  });
  return mostlyText ? undefined : 'binary';
}
