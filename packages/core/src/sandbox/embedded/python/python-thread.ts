// One run of Python. It is WebAssembly, and reaches the host only through the functions that are given to it here.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import type { ShellJob } from '../messages';
import { MountTable } from '../mount-table';
import { ERRNO, WebAssembly, type FileSystem, type Runtime } from './emscripten';
import { mountFolders } from './mount-folders';

export interface PythonJob {
  job: ShellJob;
  /** Compiled once for all runs. */
  module: object;
  args: string[];
  cwd: string;
  variables: Record<string, string>;
  input: Uint8Array;
}

export interface PythonOutput {
  stream: 'stdout' | 'stderr';
  bytes: Uint8Array;
}

/** Python imports this as it starts. */
const SITE_CUSTOMIZE = `
import sys
def explain(kind, error, trace):
    sys.__excepthook__(kind, error, trace)
    if kind is ModuleNotFoundError or getattr(error, 'errno', None) == ${ERRNO.ENOTSUP} or 'unknown url type: https' in str(error) or 'Not supported' in str(error):
        print('This is an embedded Python. It has most of the standard library, but no packages, subprocesses, threads, asyncio or network.', file=sys.stderr)
sys.excepthook = explain
`;

const { job, module, args, cwd, variables, input } = workerData as PythonJob;
const print = (output: PythonOutput) => parentPort?.postMessage(output);

const load = createRequire(import.meta.url)('./python.cjs') as (options: object) => Promise<Runtime>;
const python = await load({
  thisProgram: '/usr/bin/python3',
  noInitialRun: true,
  printErr: (line: string) => print({ stream: 'stderr', bytes: Buffer.from(`${line}\n`) }),
  instantiateWasm(imports: { env: Record<string, unknown> }, done: (instance: object) => void) {
    // Emscripten would make a socket a WebSocket of the host's, past the proxy.
    imports.env.__syscall_socket = () => -ERRNO.ENOTSUP;
    done(new WebAssembly.Instance(module, imports));
  },
  preRun({ FS, ENV }: Runtime) {
    connectStreams(FS);
    FS.mkdirTree('/lib/python3.13/lib-dynload');
    FS.writeFile('/lib/python313.zip', readFileSync(new URL('python313.zip', import.meta.url)));
    FS.writeFile('/lib/python3.13/sitecustomize.py', SITE_CUSTOMIZE);
    // The build lacks this, without which `sysconfig` fails, and all that imports it.
    FS.writeFile('/lib/python3.13/_sysconfigdata__emscripten_wasm32-emscripten.py', 'build_time_vars = {}');
    mountFolders(FS, new MountTable(job), job.fileBytes);
    // It may be one that only the shell has.
    FS.mkdirTree(cwd);
    // What was written there would be lost without a word.
    for (const folder of ['/', '/home', '/home/web_user']) FS.chmod(folder, 0o555);
    Object.assign(ENV, { LOGNAME: undefined, PYTHONUNBUFFERED: '1' }, variables, { PYTHONHOME: '/' });
  },
});
python.FS.chdir(cwd);
process.exitCode = python.callMain(args);

/** Emscripten's own devices pass one byte or one line at a time. */
function connectStreams(FS: FileSystem): void {
  FS.init(...Array.from({ length: 3 }, () => () => null));
  let consumed = 0;
  Object.assign(FS.getStream(0).stream_ops, {
    read(_: unknown, heap: Int8Array, offset: number, length: number) {
      const bytes = input.subarray(consumed, consumed + length);
      heap.set(bytes, offset);
      consumed += bytes.length;
      return bytes.length;
    },
  });
  for (const [index, stream] of (['stdout', 'stderr'] as const).entries())
    Object.assign(FS.getStream(index + 1).stream_ops, {
      write(_: unknown, heap: Int8Array, offset: number, length: number) {
        print({ stream, bytes: new Uint8Array(heap.slice(offset, offset + length).buffer) });
        return length;
      },
    });
}
