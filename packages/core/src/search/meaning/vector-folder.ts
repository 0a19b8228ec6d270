import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import { sha256 } from '../../tree/fingerprint';
import { vectorOf, type Vector } from './vectors';

/** Raise it with any change to passages or to how vectors are made. */
const FORMAT = 'vectors 2';

const nameOf = (text: string) => sha256(text).slice(0, 32);
const checksum = (bytes: Uint8Array) => Buffer.from(Uint32Array.of(crc32(bytes)).buffer);

/** One model's vectors on disk: for each key, a file with a checksum and then the values. */
export class VectorFolder {
  private constructor(
    private readonly path: string,
    private readonly names: Set<string>,
  ) {}

  /** Removes the vectors of all other keys. */
  static async open(parent: string, modelId: string, keys: Iterable<string>): Promise<VectorFolder> {
    const path = join(parent, nameOf(`${FORMAT} ${modelId}`));
    await mkdir(path, { recursive: true });
    const [names, wanted] = [new Set(await readdir(path)), new Set(Array.from(keys, nameOf))];
    for (const name of names) if (!wanted.has(name) && names.delete(name)) await rm(join(path, name), { force: true });
    return new VectorFolder(path, names);
  }

  /** Nothing if the file is missing or damaged. */
  async read(key: string): Promise<Vector | undefined> {
    const name = nameOf(key);
    const bytes = this.names.has(name) && (await readFile(join(this.path, name)).catch(() => undefined));
    if (!bytes || !checksum(bytes.subarray(4)).equals(bytes.subarray(0, 4))) return undefined;
    return vectorOf(new Int8Array(bytes.subarray(4)));
  }

  async write(key: string, { values }: Vector): Promise<void> {
    const [name, bytes] = [nameOf(key), Buffer.from(values.buffer)];
    await mkdir(this.path, { recursive: true });
    await writeFileAtomic(join(this.path, name), Buffer.concat([checksum(bytes), bytes]), { fsync: false });
    this.names.add(name);
  }
}
