import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or UTF-16 with a BOM. Anything else, and anything that holds NUL, is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}
