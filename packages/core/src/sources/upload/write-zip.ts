import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

/** Marks a zip whose files are read back exactly as they are. */
export const EXPORT_COMMENT = 'Exported from Neta SkillHub';

export interface ZipEntry {
  path: string;
  executable: boolean;
  time: Date;
  read(): Promise<Buffer>;
}

/** A zip that reads each file only when its turn comes. If one fails, so does the stream, before the zip is whole. */
export function writeZip(entries: Iterable<ZipEntry>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  zip.on('error', (error: Error) => output.destroy(error));
  for (const { path, executable, time, read } of entries) {
    zip.addReadStreamLazy(path, { mode: executable ? 0o100755 : 0o100644, mtime: time }, (give) => {
      if (output.destroyed) return;
      read().then(
        (bytes) => give(null, Readable.from([bytes])),
        (error: Error) => output.destroy(error),
      );
    });
  }
  zip.end({ comment: EXPORT_COMMENT, forceZip64Format: false });
  return output;
}
