import { createHash } from 'node:crypto';

export const sha256 = (data: Uint8Array | string): string => createHash('sha256').update(data).digest('hex');

interface Fingerprinted {
  path: string;
  executable: boolean;
  sha256: string;
}

/** SHA-256 over `<path> NUL <x or -> <SHA-256 of the bytes> LF` for each file, sorted by the path's UTF-8 bytes. */
export function fingerprint(files: readonly Fingerprinted[]): string {
  const lines = files.map((file) => Buffer.from(`${file.path}\0${file.executable ? 'x' : '-'}${file.sha256}\n`));
  return sha256(Buffer.concat(lines.sort(Buffer.compare)));
}
