import { parentPort } from 'node:worker_threads';
import { has } from './pattern';
import { RULES } from './scan-rules';
import type { VetRequest } from './vet-thread';
import { vetTree } from './vet-tree';

// Compiled while the server is idle, so that its first install does not have to.
for (const { hint, pattern } of RULES) for (const source of [hint ?? pattern, pattern]) has(source, '');

parentPort?.on('message', ({ files, manifest }: VetRequest) => {
  const tree = files.map((file) => ({ ...file, bytes: Buffer.from(file.bytes) }));
  parentPort?.postMessage(vetTree(tree, manifest));
});
