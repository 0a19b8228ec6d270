import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { getFileNameLowLevel, openPromise, type Entry, type ZipFile } from 'yauzl';
import { asDamage, badArchive, type Listing, type RawEntry, type RawName } from './listing';
import type { Spool } from './spool';
import { EXPORT_COMMENT } from './write-zip';

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
/** Unix and macOS, as "version made by" names them. */
const SYSTEMS_WITH_MODES = [3, 19];
const DOS_FOLDER = 0x10;
const [TYPE_BITS, FOLDER, LINK] = [0o170000, 0o040000, 0o120000];
const MAX_TARGET_BYTES = 4096;

export async function readZip(file: string, spool: Spool): Promise<Listing> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(file, { decodeStrings: false, autoClose: false });
    // The whole directory first, so that a zip that is too large or locked is refused before any of it is inflated.
    const listed: Entry[] = [];
    let declared = 0;
    for await (const entry of zip.eachEntry()) {
      spool.countEntry();
      spool.assertRoom((declared += entry.uncompressedSize));
      refuseUnreadable(entry);
      if (!isFolder(entry)) listed.push(entry);
    }
    const entries: RawEntry[] = [];
    for (const entry of listed) entries.push(await readEntry(zip, entry, spool));
    // It is a Buffer when strings are not decoded.
    return { entries, exact: String(zip.comment) === EXPORT_COMMENT };
  } catch (error) {
    throw error instanceof Error && /strong encryption/.test(error.message) ? encrypted() : asDamage('zip', error);
  } finally {
    zip?.close();
  }
}

async function readEntry(zip: ZipFile, entry: Entry, spool: Spool): Promise<RawEntry> {
  const [name, mode] = [nameOf(entry), modeOf(entry)];
  if (((mode ?? 0) & TYPE_BITS) !== LINK)
    return { name, kind: 'file', mode, ...(await spool.add(inflate(zip, entry))) };
  if (entry.uncompressedSize > MAX_TARGET_BYTES) return { name, kind: 'special' };
  return { name, kind: 'link', target: await buffer(inflate(zip, entry)) };
}

/** yauzl stops at the declared size, but leaves the checksum to us. */
async function* inflate(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let sum = 0;
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    sum = crc32(chunk, sum);
    yield chunk;
  }
  if (sum !== entry.crc32) throw new Error(`${JSON.stringify(String(nameOf(entry)))} fails its checksum`);
}

function nameOf({ generalPurposeBitFlag: flags, fileNameRaw, extraFields }: Entry): RawName {
  if (!extraFields.some(({ id }) => id === UNICODE_PATH_FIELD) && !(flags & UTF8_FLAG)) return fileNameRaw;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, true);
}

function modeOf({ versionMadeBy, externalFileAttributes }: Entry): number | undefined {
  return (SYSTEMS_WITH_MODES.includes(versionMadeBy >> 8) && externalFileAttributes >>> 16) || undefined;
}

function isFolder(entry: Entry): boolean {
  const marked = entry.externalFileAttributes & DOS_FOLDER || ((modeOf(entry) ?? 0) & TYPE_BITS) === FOLDER;
  return entry.uncompressedSize === 0 && (Boolean(marked) || /[/\\]$/.test(entry.fileNameRaw.toString('latin1')));
}

function refuseUnreadable(entry: Entry): void {
  if (entry.isEncrypted()) throw encrypted();
  if (!entry.canDecodeFileData())
    throw badArchive(
      `The zip is compressed with method ${entry.compressionMethod}, and only Deflate can be read.`,
      'Pack it again with ordinary compression, or upload the folder itself.',
    );
}

const encrypted = () =>
  badArchive('The zip is protected by a password.', 'Pack it again without one, or upload the folder itself.');
