import { Worker } from 'node:worker_threads';
import type { Manifest, Vetting } from '@skillhub/contract';
import type { FileContent } from '../tree/prepare-revision';
import { vetTree } from './vet-tree';

export interface VetRequest {
  files: (Omit<FileContent, 'bytes'> & { bytes: ArrayBuffer })[];
  manifest: Manifest;
}

/** A worker that answers requests in the order in which they came. */
class VetThread {
  // The build puts the worker's bundle beside this one.
  private readonly worker = new Worker(new URL('vet-worker.js', import.meta.url));
  private readonly waiting: { resolve(vetting: Vetting): void; reject(error: Error): void }[] = [];
  alive = true;

  constructor() {
    this.worker.on('message', (vetting: Vetting) => this.waiting.shift()?.resolve(vetting));
    this.worker.on('error', (error: Error) => {
      this.alive = false;
      for (const { reject } of this.waiting.splice(0)) reject(error);
    });
    this.worker.unref();
  }

  vet(tree: readonly FileContent[], manifest: Manifest): Promise<Vetting> {
    // Copied to size: cloning a Buffer would take all the memory that it is a slice of.
    const files = tree.map((file) => ({ ...file, bytes: new Uint8Array(file.bytes).buffer }));
    this.worker.postMessage(
      { files, manifest } satisfies VetRequest,
      files.map((file) => file.bytes),
    );
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }
}

let thread: VetThread | undefined;

/** From now on, vetting runs beside parsing and storing, and holds up no request. For a server; a command can wait. */
export function startVetThread(): void {
  thread = new VetThread();
}

export async function vet(files: readonly FileContent[], manifest: Manifest): Promise<Vetting> {
  if (thread && !thread.alive) startVetThread();
  return thread ? thread.vet(files, manifest) : vetTree(files, manifest);
}
