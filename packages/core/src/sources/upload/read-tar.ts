import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract, type Header } from 'tar-stream';
import { asDamage, badArchive, type Listing, type RawEntry, type RawName } from './listing';
import type { Spool } from './spool';

/** Latin-1 keeps a name's bytes as they are, for decoding once all names are known. The library's types lack both. */
const OPTIONS = { filenameEncoding: 'latin1', allowUnknownFormat: true };

export async function readTar(file: string, gzipped: boolean, spool: Spool): Promise<Listing> {
  const tar = extract(OPTIONS as Parameters<typeof extract>[0]);
  const entries: RawEntry[] = [];
  const stages = [createReadStream(file), ...(gzipped ? [createGunzip()] : []), tar];
  const fed = pipeline(stages as NodeJS.ReadWriteStream[]).catch(() => {}); // The loop below gets the same error.

  // Headers and padding inflate too, and never reach the spool.
  let inflated = 0;
  (stages.at(-2) as NodeJS.ReadableStream).on('data', (chunk: Buffer) => {
    if ((inflated += chunk.length) > spool.maxBytes) tar.destroy(spool.full());
  });
  try {
    for await (const entry of tar) {
      spool.countEntry();
      spool.assertRoom(entry.header.size);
      const read = await readEntry(entry.header, entry as AsyncIterable<Buffer>, spool);
      if (read) entries.push(read);
      entry.resume();
    }
    return { entries };
  } catch (error) {
    if (gzipped && inflated > 0 && entries.length === 0 && /Invalid tar header/.test(String(error)))
      throw badArchive('The file is compressed with gzip, but is not a tarball.', 'Upload the file that is inside it.');
    throw asDamage('tarball', error);
  } finally {
    await fed;
  }
}

async function readEntry(header: Header, content: AsyncIterable<Buffer>, spool: Spool): Promise<RawEntry | undefined> {
  const { type, mode } = header;
  const pax = (header.pax ?? {}) as Record<string, string | undefined>;
  const raw = (text: string | null | undefined): RawName => Buffer.from(text ?? '', 'latin1');
  const name = pax['GNU.sparse.name'] || pax.path || raw(header.name);
  if (type === 'directory') return undefined;
  if (type === 'symlink' || type === 'link')
    return { name, kind: type === 'link' ? 'hardlink' : 'link', target: pax.linkpath || raw(header.linkname) };
  const isSparse = Object.keys(pax).some((key) => key.startsWith('GNU.sparse.'));
  if (isSparse || (type !== 'file' && type !== 'contiguous-file')) return { name, kind: 'special' };
  return { name, kind: 'file', mode, ...(await spool.add(content)) };
}
