// Runs one command at a time. Each gets a new shell and file system, so nothing passes from one to the next.
import { parentPort } from 'node:worker_threads';
import { Bash, type BashOptions } from 'just-bash';
import { LIMITS } from '@skillhub/contract';
import { GIVEN, WORKSPACE } from '../../layout';
import type { ShellEvent, ShellJob } from '../messages';
import { MountTable } from '../mount-table';
import { pythonCommands } from '../python/python-commands';
import { keepBinaryOutput } from './binary-output';
import { EXTRA_COMMANDS } from './extra-commands';
import { LiveOutput } from './live-output';
import { mendShell } from './mend-shell';
import { proxyFetch } from './proxy-fetch';
import { ShellFs } from './shell-fs';

const VARIABLES = { ...GIVEN, PATH: '/usr/bin:/bin', HOSTNAME: 'sandbox' };

/** Ordinary scripts pass these counts and sizes. Time and memory are bounded from outside. */
const LIFTED = [
  ...(['maxCommandCount', 'maxLoopIterations', 'maxAwkIterations', 'maxSedIterations', 'maxJqIterations'] as const),
  ...(['maxWorkUnits', 'maxTraversalWork', 'maxGlobOperations', 'maxQueryElements', 'maxArrayElements'] as const),
  ...(['maxInputBytes', 'maxLiveBytes', 'maxOutputSize'] as const),
];
const EXECUTION_LIMITS: BashOptions['executionLimits'] = {
  ...Object.fromEntries(LIFTED.map((name) => [name, 2 ** 32 - 1])),
  maxExecutionTimeMs: Infinity,
  maxSqliteTimeoutMs: Infinity,
  // Just below the longest string that V8 can make.
  maxStringLength: 500 * 2 ** 20,
  maxBraceExpansionResults: 1_000_000,
  maxCallDepth: 1000,
};

const tell = (event: ShellEvent) => parentPort?.postMessage(event);

let current: { files: ShellFs; output: LiveOutput };
mendShell(() => current.files);
keepBinaryOutput();
LiveOutput.follow(() => current.output);

async function run(job: ShellJob, onOutput: (bytes: Uint8Array) => void): Promise<number> {
  const ended = new AbortController();
  // One byte past the limit is enough for the server to end the command.
  let room = LIMITS.commandOutputBytes + 1;
  const print = (bytes: Uint8Array) => {
    // A copy, since a view would be sent with all of its buffer.
    if (bytes.length && room > 0 && !ended.signal.aborted) onOutput(new Uint8Array(bytes.subarray(0, room)));
    room -= bytes.length;
  };
  const { files, output } = (current = {
    files: new ShellFs(new MountTable(job), job.fileBytes, print),
    output: new LiveOutput(print, job.fileBytes),
  });
  try {
    const bash = new Bash({
      fs: files,
      cwd: WORKSPACE,
      env: { ...job.variables, ...VARIABLES },
      executionLimits: EXECUTION_LIMITS,
      fetch: proxyFetch(job.proxy, ended.signal),
      customCommands: [...EXTRA_COMMANDS, ...pythonCommands(job, files.turns, output, ended.signal)],
    });
    return output.drain(await bash.exec(job.command, { rawScript: true, signal: ended.signal })).exitCode;
  } catch (error) {
    print(Buffer.from(`bash: ${(error as Error).message}\n`));
    return 1;
  } finally {
    ended.abort();
    await files.close();
  }
}

// The first command is the slow one, so it is not left to a user.
const listed: Uint8Array[] = [];
const nowhere = { workspace: '', tmp: '', mounts: [], variables: {}, proxy: undefined, fileBytes: 0 };
if (await run({ ...nowhere, command: 'cd /usr/bin && printf "%s\\n" *' }, (bytes) => listed.push(bytes)))
  throw new Error(Buffer.concat(listed).toString());
tell({ type: 'ready', programs: Buffer.concat(listed).toString().trim().split('\n').sort() });

parentPort?.on('message', (job: ShellJob) => {
  void run(job, (bytes) => tell({ type: 'output', bytes })).then((code) => tell({ type: 'exit', code }));
});
