import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { sha256 } from '../../tree/fingerprint';
import { isPacked, type Packed } from './vectors';

/** Raise it with any change to passages or to how vectors are packed. */
const FORMAT = 'vectors 1';

const nameOf = (text: string) => sha256(text).slice(0, 32);

/** One model's vectors on disk, a file for each key. */
export class VectorFolder {
  private readonly path: string;

  constructor(parent: string, modelId: string) {
    this.path = join(parent, nameOf(`${FORMAT} ${modelId}`));
  }

  /** Nothing if the file is missing or cut short. */
  async read(key: string): Promise<Packed | undefined> {
    const bytes = await readFile(join(this.path, nameOf(key))).catch(() => Buffer.alloc(0));
    const packed = new Int8Array(bytes);
    return isPacked(packed) ? packed : undefined;
  }

  async write(key: string, packed: Packed): Promise<void> {
    await mkdir(this.path, { recursive: true });
    await writeFileAtomic(join(this.path, nameOf(key)), Buffer.from(packed.buffer), { fsync: false });
  }

  async keepOnly(keys: readonly string[]): Promise<void> {
    await mkdir(this.path, { recursive: true });
    const wanted = new Set(keys.map(nameOf));
    for (const name of await readdir(this.path)) if (!wanted.has(name)) await rm(join(this.path, name));
  }
}
