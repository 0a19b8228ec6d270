import type { DraftFile } from './draft';

/** A save is one request of at most 8 MiB, and base64 adds a third. */
export const UPLOAD_BYTES = 5 * 1024 ** 2;

/** A file from disk, byte for byte: as text if it is UTF-8. */
export async function readUpload(file: File): Promise<Pick<DraftFile, 'text' | 'base64'>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (!bytes.includes(0) && !text.includes('\uFFFD')) return { text, base64: undefined };
  return { text: undefined, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}
