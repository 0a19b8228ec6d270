import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, type SandboxLimits } from '@skillhub/contract';
import { measureFolders, type FolderSize } from '../workspace/measure-folders';
import type { RunningCommand, Sandbox, SandboxJob } from './sandbox';

export type Limit = 'time' | 'output' | 'memory' | 'processes' | 'disk' | 'stop';

export interface CommandResult {
  output: Buffer;
  exitCode: number;
  /** What ended the command, if it did not end by itself. */
  endedBy: Limit | undefined;
}

const WATCH_MS = 50;

/** The one doorway for commands. Nothing else may write to the job's folders meanwhile. */
export async function runCommand(
  sandbox: Sandbox,
  job: Omit<SandboxJob, 'fileBytes'>,
  signal: AbortSignal,
): Promise<CommandResult> {
  const folders = [job.workspace, job.tmp];
  const before = await measureFolders(folders, 'unlock');
  if (signal.aborted) return { output: Buffer.alloc(0), exitCode: 137, endedBy: 'stop' };

  const chunks: Buffer[] = [];
  let size = 0;
  let endedBy: Limit | undefined;
  const end = (limit: Limit) => {
    endedBy ??= limit;
    running.kill();
  };
  const room = job.limits.diskBytes - before.bytes;
  const isFull = room < 0 || before.entries > LIMITS.workspaceEntries || before.unmeasured > 0;
  // A file that is there may be written again, whole.
  const fileBytes = isFull ? 0 : room + before.largestFile;
  const running = sandbox.start({ ...job, fileBytes }, (bytes) => {
    if (size < LIMITS.commandOutputBytes) chunks.push(bytes);
    if ((size += bytes.length) > LIMITS.commandOutputBytes) end('output');
  });

  const finished = new AbortController();
  const timer = setTimeout(end, job.limits.seconds * 1000, 'time');
  signal.addEventListener('abort', () => end('stop'), { signal: finished.signal });
  const watch = async (check: () => Promise<Limit | undefined>) => {
    for (await sleep(WATCH_MS); !finished.signal.aborted;) {
      const started = performance.now();
      const limit = await check();
      if (limit && !finished.signal.aborted) return end(limit);
      // A large workspace takes long to measure, and must not keep the server busy.
      await sleep(Math.max(WATCH_MS, 3 * (performance.now() - started)));
    }
  };
  void watch(() => checkProcesses(running, job.limits));
  void watch(() => checkDisk(running, folders, job.limits, before));
  try {
    const exitCode = await running.exit;
    return { output: Buffer.concat(chunks), exitCode, endedBy };
  } finally {
    clearTimeout(timer);
    finished.abort();
  }
}

async function checkProcesses(running: RunningCommand, limits: SandboxLimits): Promise<Limit | undefined> {
  const { memoryBytes, processes } = await running.usage();
  if (processes > LIMITS.commandProcesses) return 'processes';
  return memoryBytes > limits.memoryBytes ? 'memory' : undefined;
}

/** In a workspace that is already too full, a command may still read and delete. */
async function checkDisk(
  running: RunningCommand,
  folders: string[],
  { diskBytes }: SandboxLimits,
  before: FolderSize,
): Promise<Limit | undefined> {
  const [now, { hiddenBytes }] = await Promise.all([measureFolders(folders, 'as-is'), running.usage()]);
  const isOver =
    now.bytes + hiddenBytes > Math.max(diskBytes, before.bytes) ||
    now.entries > Math.max(LIMITS.workspaceEntries, before.entries);
  return isOver || now.unmeasured > before.unmeasured ? 'disk' : undefined;
}
