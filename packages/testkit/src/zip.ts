import { crc32, deflateRawSync } from 'node:zlib';

export interface ZipFile {
  name: string | Buffer;
  content?: string | Buffer;
  /** With its type bits. Without one, the entry is as Windows makes it. */
  mode?: number;
  flags?: number;
  /** What it claims to inflate to. */
  size?: number;
}

/** Writes just what it is told, where a library would refuse or mend the zips that real programs make. */
export function zipOf(files: ZipFile[]): Buffer {
  const [bodies, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const file of files) {
    const [name, content] = [Buffer.from(file.name), Buffer.from(file.content ?? '')];
    const packed = deflateRawSync(content);
    const sizes = longs(crc32(content), packed.length, file.size ?? content.length);
    const common = Buffer.concat([shorts(20, file.flags ?? 0, 8, 0, 33), sizes, shorts(name.length, 0)]);
    const madeBy = shorts(file.mode === undefined ? 20 : 0x314);
    directory.push(longs(0x02014b50), madeBy, common, shorts(0, 0, 0), longs((file.mode ?? 0) * 2 ** 16, offset), name);
    bodies.push(longs(0x04034b50), common, name, packed);
    offset += 4 + common.length + name.length + packed.length;
  }
  const listed = Buffer.concat(directory);
  const end = [longs(0x06054b50), shorts(0, 0, files.length, files.length), longs(listed.length, offset), shorts(0)];
  return Buffer.concat([...bodies, listed, ...end]);
}

const shorts = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
