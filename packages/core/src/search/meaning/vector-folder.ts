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

/** One model's vectors on disk: for each key, a file with a checksum and then the values. It never throws, since it is only a cache. */
export class VectorFolder {
  private readonly path: string;
  private names = new Set<string>();
  private hasFailed = false;

  /** `report` hears the first failure. */
  constructor(
    parent: string,
    modelId: string,
    private readonly report: (error: unknown) => void,
  ) {
    this.path = join(parent, nameOf(`${FORMAT} ${modelId}`));
  }

  /** Removes the vectors of all other keys. */
  keepOnly(keys: Iterable<string>): Promise<void> {
    return this.change(async () => {
      const [found, wanted] = [await readdir(this.path), new Set(Array.from(keys, nameOf))];
      this.names = new Set(found.filter((name) => wanted.has(name)));
      for (const name of found) if (!wanted.has(name)) await rm(join(this.path, name), { force: true });
    });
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
    await this.change(async () => {
      await writeFileAtomic(join(this.path, name), Buffer.concat([checksum(bytes), bytes]), { fsync: false });
      this.names.add(name);
    });
  }

  private async change(work: () => Promise<void>): Promise<void> {
    try {
      await mkdir(this.path, { recursive: true });
      await work();
    } catch (error) {
      if (!this.hasFailed) this.report(error);
      this.hasFailed = true;
    }
  }
}
