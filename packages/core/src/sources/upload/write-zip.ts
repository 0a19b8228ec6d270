import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import ZipStream from 'zip-stream';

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
  const zip = new ZipStream({ comment: EXPORT_COMMENT, forceLocalTime: true });
  const output = zip.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  zip.on('error', fail);

  async function fill() {
    for (const { path, executable, time, read } of entries) {
      if (output.destroyed) return;
      const [bytes, about] = [await read(), { name: path, mode: executable ? 0o755 : 0o644, date: time }];
      await new Promise<void>((resolve, reject) =>
        zip.entry(bytes, about, (error) => (error ? reject(error) : resolve())),
      );
      // The library would go on buffering small files for a slow reader.
      if (output.writableNeedDrain) await once(output, 'drain');
    }
    zip.finalize();
  }
  fill().catch(fail);
  return output;
}
