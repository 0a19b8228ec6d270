import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Manifest, Vetting } from '@skillhub/contract';
import type { FileContent } from '../tree/prepare-revision';
import { vetTree } from './vet-tree';

/** About what takes as long to vet as a worker takes to start. */
const IN_THREAD_BYTES = 2 * 2 ** 20;

/** `vetTree`, in a worker thread if the tree is large enough to hold up requests. */
export async function vetAnywhere(files: readonly FileContent[], manifest: Manifest): Promise<Vetting> {
  if (files.reduce((sum, file) => sum + file.bytes.length, 0) <= IN_THREAD_BYTES) return vetTree(files, manifest);
  // The build puts the worker's bundle beside this one.
  const worker = new Worker(new URL('vet-worker.js', import.meta.url), { workerData: { files, manifest } });
  const [vetting] = (await once(worker, 'message')) as [Vetting];
  return vetting;
}
