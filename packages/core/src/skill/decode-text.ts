import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** UTF-8, or UTF-16 with a BOM. Anything else, and anything that holds NUL, is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const marked = getBOMEncoding(bytes);
    const text = (marked ? new TextDecoder(marked, { fatal: true }) : UTF8).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}
