import { appendFile, open } from 'node:fs/promises';
import { HubError, LIMITS } from '@skillhub/contract';
import { sha256 } from '../../tree/fingerprint';
import type { SourceTree } from '../../tree/source-tree';

const FLUSH_BYTES = 2 ** 20;

export const overUploadLimit = (what: string) =>
  new HubError('TOO_LARGE', `The upload ${what}.`, {
    hint: "Upload only the skills' own folders, or a few at a time.",
  });

/** All the contents of one upload in one file, found by digest. So no entry's name ever reaches the disk. */
export class Spool implements Pick<SourceTree, 'measure' | 'read'> {
  private readonly places = new Map<string, { offset: number; size: number }>();
  private pending: Buffer[] = [];
  private written = 0;
  private end = 0;
  private bytes = 0;
  private entries = 0;

  constructor(
    private readonly file: string,
    readonly maxBytes: number,
  ) {}

  countEntry(): void {
    if (++this.entries > LIMITS.uploadEntries)
      throw overUploadLimit(`holds more than ${LIMITS.uploadEntries} entries, which is the limit`);
  }

  /** Throws if this many more bytes would pass the limit. */
  assertRoom(more: number): void {
    if (this.bytes + more > this.maxBytes) throw this.full();
  }

  full(): HubError {
    return overUploadLimit(`unpacks to more than ${this.maxBytes / 2 ** 20} MiB, which is the limit`);
  }

  /** Gives the content's id. A file past its limit is only measured, for the pipeline to refuse or leave out. */
  async add(content: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<{ id: string; isScript: boolean }> {
    let chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of content) {
      this.assertRoom(chunk.length);
      this.bytes += chunk.length;
      size += chunk.length;
      if (size > LIMITS.fileBytes) chunks = [];
      else chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    const id = size > LIMITS.fileBytes ? `too large ${this.places.size}` : sha256(bytes);
    if (!this.places.has(id)) {
      this.places.set(id, { offset: this.end, size });
      this.pending.push(bytes);
      this.end += bytes.length;
      if (this.end - this.written > FLUSH_BYTES) await this.flush();
    }
    return { id, isScript: bytes.toString('latin1', 0, 2) === '#!' };
  }

  async flush(): Promise<void> {
    await appendFile(this.file, Buffer.concat(this.pending), { mode: 0o600 });
    [this.pending, this.written] = [[], this.end];
  }

  async measure(ids: string[]): Promise<Map<string, number>> {
    return new Map(ids.map((id) => [id, this.places.get(id)?.size ?? 0]));
  }

  async *read(ids: string[]): AsyncGenerator<Buffer, void> {
    const handle = await open(this.file);
    try {
      for (const id of ids) {
        const { offset = 0, size = 0 } = this.places.get(id) ?? {};
        const { buffer, bytesRead } = await handle.read(Buffer.alloc(size), 0, size, offset);
        if (bytesRead !== size) throw new Error('The spool file is shorter than what was written to it');
        yield buffer;
      }
    } finally {
      await handle.close();
    }
  }
}
