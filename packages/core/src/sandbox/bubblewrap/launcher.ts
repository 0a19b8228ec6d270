import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants, setPriority } from 'node:os';
import { READY_FD, RUNTIME } from './runtime-files';

export const OPTIONS_FD = 3;
export const INFO_FD = 4;
/** The descriptors from which bubblewrap copies files into the sandbox. */
export const FILE_FDS = [1, 2, 3, 4].map((offset) => READY_FD + offset);

const ISOLATION = [
  ...['--unshare-all', '--unshare-user', '--disable-userns', '--die-with-parent', '--new-session', '--as-pid-1'],
  ...['--cap-drop', 'ALL', '--uid', '1000', '--gid', '1000', '--hostname', 'sandbox'],
];

/**
 * Hands out bubblewrap processes that wait for their options, which go through a pipe because secrets are among them.
 * Forking a large server takes as long as the sandbox itself, so the next is forked while the last one runs.
 */
export class Launcher {
  private spare: ChildProcess | undefined;
  private closed = false;

  take(): ChildProcess {
    const { spare } = this;
    this.spare = undefined;
    // A timer, so that the caller has sent its options by then.
    setTimeout(() => {
      if (!this.closed) this.spare ??= hold(launch(), 'unref');
    }).unref();
    return spare?.pid !== undefined && isRunning(spare) ? hold(spare, 'ref') : launch();
  }

  close(): void {
    this.closed = true;
    this.spare?.kill('SIGKILL');
  }
}

export const isRunning = (child: ChildProcess): boolean => child.exitCode === null && child.signalCode === null;

/** One that never gets its options finds an empty root, and ends. */
function launch(): ChildProcess {
  const child = spawn('bwrap', [...ISOLATION, '--args', String(OPTIONS_FD), '--', '/bin/bash', `${RUNTIME}/run.sh`], {
    env: { PATH: process.env.PATH },
    stdio: ['ignore', ...Array<'pipe'>(READY_FD + FILE_FDS.length).fill('pipe')],
  });
  for (const source of [child, ...(child.stdio ?? [])]) source?.on('error', () => {});
  if (child.pid !== undefined) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  return child;
}

function hold(child: ChildProcess, how: 'ref' | 'unref'): ChildProcess {
  for (const handle of [child, ...((child.stdio ?? []) as (Socket | null)[])]) handle?.[how]();
  return child;
}
