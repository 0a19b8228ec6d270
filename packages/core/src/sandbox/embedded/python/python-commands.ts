import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { Mutex } from 'async-mutex';
import { defineCommand, latin1FromBytes, type Command } from 'just-bash';
import type { ShellJob } from '../messages';
import type { LiveOutput } from '../shell/live-output';
import { WebAssembly } from './emscripten';
import type { PythonJob, PythonOutput } from './python-thread';

let compiled: Promise<object> | undefined;

/**
 * just-bash's CPython, started here as a real one is. The library's own command pastes a script into a wrapper, which
 * changes its multi-line strings, `__file__` and imports, and it cannot read a file of more than 8 MiB.
 */
export function pythonCommands(job: ShellJob, turns: Mutex, output: LiveOutput, ended: AbortSignal): Command[] {
  const execute: Command['execute'] = (args, { cwd, stdin, exportedEnv = {}, signal = ended }) =>
    turns.runExclusive(async () => {
      const module = await (compiled ??= WebAssembly.compile(readFileSync(new URL('python.wasm', import.meta.url))));
      const input = Buffer.from(latin1FromBytes(stdin), 'latin1');
      const workerData: PythonJob = { job, module, args, cwd, input, variables: { ...exportedEnv } };
      const stopped = AbortSignal.any([signal, ended]);
      stopped.throwIfAborted();

      const thread = new Worker(new URL('python-thread.js', import.meta.url), { workerData });
      const kept = { stdout: [] as Uint8Array[], stderr: [] as Uint8Array[] };
      const { isDirect } = output;
      thread.on('message', ({ stream, bytes }: PythonOutput) =>
        isDirect ? output.print(bytes) : kept[stream].push(bytes),
      );
      const stop = () => void thread.terminate();
      stopped.addEventListener('abort', stop);
      try {
        const [exitCode] = (await once(thread, 'exit')) as [number];
        const stdout = Buffer.concat(kept.stdout).toString('latin1');
        return { stdout, stdoutKind: 'bytes' as const, stderr: Buffer.concat(kept.stderr).toString(), exitCode };
      } finally {
        stopped.removeEventListener('abort', stop);
        await thread.terminate();
      }
    });
  return ['python', 'python3'].map((name) => defineCommand(name, execute));
}
