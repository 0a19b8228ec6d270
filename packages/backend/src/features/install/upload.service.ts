import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Config, Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import { HubError, type Uploaded } from '@skillhub/contract';
import { readUpload, ROOT, type Upload, type UploadedFile } from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { surveySource, type ReadableSource } from './read-source';

const SCHEME = 'upload:';
const KEPT_MINUTES = 60;

export const isUpload = (url: string): boolean => url.startsWith(SCHEME);

/** The cache is one holder, and each job that reads it is another. The last to let go removes the folder. */
interface Kept extends Upload {
  folder: string;
  holders: number;
}

/** Keeps an upload, unpacked, between looking at it and installing from it. */
@Singleton()
export class UploadService {
  @Config('hub') private settings!: Settings;
  private readonly kept = new LRUCache<string, Kept>({
    max: 16,
    ttl: KEPT_MINUTES * 60_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: release,
  });

  /** Clears what an earlier run left. */
  start(): Promise<void> {
    return rm(this.cache, { recursive: true, force: true });
  }

  /** One that holds no skill is refused. */
  async receive(files: AsyncIterable<UploadedFile>, encoding: string | undefined): Promise<Uploaded> {
    const id = randomUUID();
    const folder = join(this.cache, id);
    await mkdir(folder, { recursive: true });
    try {
      const upload = await readUpload(files, folder, { encoding });
      await surveySource(asSource(upload));
      this.kept.set(SCHEME + id, { ...upload, folder, holders: 1 });
      return { url: SCHEME + id, diagnostics: upload.diagnostics };
    } catch (error) {
      await rm(folder, { recursive: true, force: true });
      throw error;
    }
  }

  async use<Result>(url: string, work: (source: ReadableSource) => Promise<Result>): Promise<Result> {
    const upload = this.kept.get(url);
    if (!upload || !existsSync(upload.folder))
      throw new HubError('UPLOAD_GONE', 'The upload is no longer here.', {
        hint: `Upload it again. It is kept for ${KEPT_MINUTES} minutes, and not over a restart.`,
      });
    upload.holders++;
    try {
      return await work(asSource(upload));
    } finally {
      release(upload);
    }
  }

  private get cache(): string {
    return join(this.settings.home, 'cache', 'uploads');
  }
}

function asSource({ tree, diagnostics }: Upload): ReadableSource {
  const nowhere = { url: null, branch: null, pin: null, commitHash: null };
  return {
    tree,
    scope: ROOT,
    repository: null,
    originOf: ({ path, copies }) => ({ source: 'upload', ...nowhere, path, copies, exclude: [] }),
    describe: async () => ({ url: tree.name, ref: '', commit: '', submodules: [], diagnostics }),
  };
}

function release(upload: Kept): void {
  if (--upload.holders > 0) return;
  rm(upload.folder, { recursive: true, force: true }).catch((error: unknown) => logFault('Removing an upload', error));
}
