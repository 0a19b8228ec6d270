import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import { splitTerms } from './segment';
import type { SealedWords } from './word-index';

/** Raise it with any change to terms, impacts or this layout: every hub then builds its index again. */
const FORMAT = 'words 5';
const DIGEST_BYTES = 20;

/** One V8 may be unable to read what another wrote. */
const digest = (bytes: Buffer) =>
  createHash('sha1')
    .update(`${FORMAT} ${parseInt(process.versions.v8)}`)
    .update(bytes)
    .digest();

export async function writeWords(file: string, words: SealedWords): Promise<void> {
  const bytes = serialize({ ...words, terms: words.terms.join('\n') });
  await mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, Buffer.concat([bytes, digest(bytes)]), { fsync: false });
}

/** Nothing if the file is missing, damaged or of another format. */
export async function readWords(file: string): Promise<SealedWords | undefined> {
  const whole = await readFile(file).catch(() => Buffer.alloc(0));
  const bytes = whole.subarray(0, -DIGEST_BYTES);
  if (!digest(bytes).equals(whole.subarray(-DIGEST_BYTES))) return undefined;
  const stored = deserialize(bytes) as Omit<SealedWords, 'terms'> & { terms: string };
  return { ...stored, terms: splitTerms(stored.terms) };
}
