import { parentPort, workerData } from 'node:worker_threads';
import type { Manifest } from '@skillhub/contract';
import type { FileContent } from '../tree/prepare-revision';
import { vetTree } from './vet-tree';

const { files, manifest } = workerData as { files: FileContent[]; manifest: Manifest };
// Buffers arrive as plain byte arrays.
const restored = files.map(({ bytes, ...file }) => ({
  ...file,
  bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
}));
parentPort?.postMessage(vetTree(restored, manifest));
