import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { HubError } from '@skillhub/contract';
import { GIVEN, WORKSPACE } from '../layout';
import { relayArguments } from '../network/relay';
import type { RunningCommand, SandboxJob } from '../sandbox';
import { FILE_FDS, INFO_FD, isRunning, OPTIONS_FD, type Launcher } from './launcher';
import { provide } from './provide';
import { NO_USAGE, readUsage } from './read-usage';
import { READY_FD } from './runtime-files';

export interface Cell {
  /** The arguments that are the same for every command. */
  arguments: readonly string[];
  path: readonly string[];
  launcher: Launcher;
}

const VARIABLES = {
  ...GIVEN,
  // What was printed before a kill should not be lost in a buffer.
  PYTHONUNBUFFERED: '1',
};

export function startBubblewrap(cell: Cell, job: SandboxJob, onOutput: (bytes: Buffer) => void): RunningCommand {
  const provided = provide(job, cell.path);
  const files = Object.entries({ '/run/command': job.command, ...provided.files });
  // A process may set aside more than it uses; what all of them use is watched from outside.
  const limits = [job.fileBytes, 2 * job.limits.memoryBytes].map((bytes) => Math.ceil(bytes / 1024)).join(' ');
  const options = [
    ...cell.arguments,
    ...['--bind', job.workspace, WORKSPACE, '--bind', job.tmp, '/tmp', '--bind', job.tmp, '/dev/shm'],
    ...job.mounts.flatMap(({ from, to }) => ['--ro-bind', from, to]),
    ...(job.proxy ? relayArguments(job.proxy) : []),
    ...files.flatMap(([path], index) => ['--file', String(FILE_FDS[index]), path]),
    ...[...provided.links].flatMap(([path, target]) => ['--symlink', target, path]),
    ...Object.entries({ ...job.variables, ...VARIABLES, ...provided.variables, SKILLHUB_LIMITS: limits }).flatMap(
      (pair) => ['--setenv', ...pair],
    ),
    // Both are in memory, and nothing would bound what is written there.
    ...['--remount-ro', '/dev', '--remount-ro', '/'],
    ...['--chdir', WORKSPACE, '--info-fd', String(INFO_FD)],
  ];
  const child = cell.launcher.take();
  const failed = new Promise<never>((_, reject) =>
    child.on('error', (cause) => reject(notStarted(cause.message, cause))),
  );
  if (child.pid === undefined) return { exit: failed, usage: () => Promise.resolve(NO_USAGE), kill: () => {} };

  const pipe = (descriptor: number) => child.stdio.at(descriptor) as Duplex;
  pipe(OPTIONS_FD).end(options.map((option) => `${option}\0`).join(''));
  FILE_FDS.forEach((descriptor, index) => pipe(descriptor).end(files[index]?.[1]));
  pipe(1).on('data', onOutput);
  const complaint = text(pipe(2));
  const first = text(pipe(INFO_FD)).then((info) => Number(/"child-pid": *(\d+)/.exec(info)?.[1]));
  let [ready, killed] = [false, false];
  pipe(READY_FD).on('data', () => (ready = true));

  const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
  return {
    exit: Promise.race([failed, closed]).then(async (code) => {
      if (!ready && !killed) throw notStarted((await complaint).trim());
      return code ?? 137;
    }),
    // Until the sandbox stands, its /proc is still the host's.
    usage: async () => (ready && isRunning(child) ? readUsage(await first, job.limits.memoryBytes) : NO_USAGE),
    kill() {
      killed = true;
      // The kernel ends every other process with the first, and only then does bubblewrap exit.
      first.then((pid) => pid && isRunning(child) && process.kill(pid, 'SIGKILL')).catch(() => child.kill('SIGKILL'));
    },
  };
}

const notStarted = (reason: string, cause?: unknown) =>
  new HubError('SANDBOX_FAILED', `The sandbox could not start: ${reason}`, { cause });
