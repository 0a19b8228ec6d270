import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '@skillhub/contract';
import { ENTRY_FILE, isEntryName } from '../../tree/paths';
import { arrangeUpload, type Upload } from './arrange-upload';
import { badArchive, type Listing, type RawEntry } from './listing';
import { readTar } from './read-tar';
import { readZip } from './read-zip';
import { overUploadLimit, Spool } from './spool';

export interface UploadedFile {
  /** As its sender gave it: a file's name, a path in a folder, or nothing. */
  name: string;
  content: AsyncIterable<Buffer>;
}

const FORMATS = 'Upload a zip, a .skill, a .tar, a .tar.gz, a folder or a SKILL.md.';
const OTHER_ARCHIVES = {
  '7z\xbc\xaf': '7z',
  'Rar!': 'RAR',
  '\xfd7zXZ': 'xz',
  BZh9: 'bzip2',
  '\x28\xb5\x2f\xfd': 'zstd',
};

/**
 * Reads an upload into `folder`, which is the caller's to remove. A lone file is an archive or a SKILL.md, told by its
 * bytes. Several files, or one with a path, are a folder, in which an archive is a file like any other.
 */
export async function readUpload(
  files: AsyncIterable<UploadedFile> | Iterable<UploadedFile>,
  folder: string,
  { encoding, maxBytes = LIMITS.uploadBytes }: { encoding?: string; maxBytes?: number } = {},
): Promise<Upload> {
  const spool = new Spool(join(folder, 'contents'), maxBytes);
  const firstFile = join(folder, 'first');
  const add = async (name: string, content: AsyncIterable<Buffer>): Promise<RawEntry> => {
    spool.countEntry();
    return { name, kind: 'file', mode: undefined, ...(await spool.add(content)) };
  };

  let first: string | undefined;
  const rest: RawEntry[] = [];
  for await (const { name, content } of files) {
    if (first !== undefined) rest.push(await add(name, content));
    else {
      first = name;
      await pipeline(capped(content, maxBytes), createWriteStream(firstFile, { mode: 0o600 }));
    }
  }
  if (first === undefined) throw badArchive('The upload holds no file.', FORMATS);

  const isFolder = rest.length > 0 || /[/\\]skill\.md$/i.test(first);
  const archive = isFolder ? undefined : await readArchive(firstFile, spool);
  const name = isFolder || isEntryName(first) ? first : ENTRY_FILE;
  const listing = archive ?? { entries: [await add(name, createReadStream(firstFile)), ...rest] };
  await rm(firstFile);
  const stem = first.replace(/^.*[/\\]/s, '').replace(/\.(?:zip|skill|tar|tar\.gz|tgz|md)$/i, '');
  return arrangeUpload(listing, spool, { name: isFolder || /^(?:skill)?$/i.test(stem) ? 'upload' : stem, encoding });
}

/** Gives nothing for text. */
async function readArchive(file: string, spool: Spool): Promise<Listing | undefined> {
  const head = await buffer(createReadStream(file, { end: 511 }));
  const magic = head.toString('latin1');
  if (magic === '') throw badArchive('The uploaded file is empty.', FORMATS);
  if (['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'].includes(magic.slice(0, 4))) return readZip(file, spool);
  if (magic.startsWith('\x1f\x8b')) return readTar(file, true, spool);
  if (magic.startsWith('ustar', 257) && magic.includes('\0')) return readTar(file, false, spool);
  const other = Object.entries(OTHER_ARCHIVES).find(([start]) => magic.startsWith(start))?.[1];
  if (other) throw badArchive(`The file is packed with ${other}, which cannot be read.`, FORMATS);
  if (magic.startsWith('%PDF') || (magic.includes('\0') && !getBOMEncoding(head)))
    throw badArchive('The file is neither an archive nor text: it holds binary data, such as a NUL byte.', FORMATS);
  return undefined;
}

async function* capped(content: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of content) {
    if ((size += chunk.length) > maxBytes) throw overUploadLimit(`is over the limit of ${maxBytes / 2 ** 20} MiB`);
    yield chunk;
  }
}
