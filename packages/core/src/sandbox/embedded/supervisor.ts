// A shell's process. The shell has a thread of its own, so that this one can answer the server whatever a command does.
import { Worker } from 'node:worker_threads';
import type { Order, Report, ShellEvent } from './messages';

const GATHER_MS = 2;

// The memory limit is the server's to enforce, so V8's own must not come first.
const shell = new Worker(new URL('shell-thread.js', import.meta.url), {
  resourceLimits: { maxOldGenerationSizeMb: 2 ** 16, maxYoungGenerationSizeMb: 16 },
});
const send = (report: Report) => process.send?.(report);
let restingBytes = 0;
const grownBytes = () => process.memoryUsage.rss() - restingBytes;

const output: Uint8Array[] = [];
const flush = () => output.length && send({ type: 'output', bytes: Buffer.concat(output.splice(0)) });

shell.on('message', (event: ShellEvent) => {
  if (event.type === 'output') {
    if (output.push(event.bytes) === 1) setTimeout(flush, GATHER_MS);
  } else if (event.type === 'exit') {
    flush();
    send({ ...event, memoryBytes: grownBytes() });
  } else {
    restingBytes = process.memoryUsage.rss();
    send(event);
  }
});
process.on('message', (order: Order) =>
  order.type === 'run' ? shell.postMessage(order.job) : send({ type: 'usage', memoryBytes: grownBytes() }),
);
// A command must not outlive the server, and an orderly exit would wait for its thread.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
