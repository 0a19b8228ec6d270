import type { SandboxJob } from '../sandbox';

export type ShellJob = Omit<SandboxJob, 'provisions' | 'limits'>;

/** From the server to a shell's process. */
export type Order = { type: 'run'; job: ShellJob } | { type: 'measure' };

/** From a shell's process. `memoryBytes` is what it has grown by since it was ready. */
export type Report =
  | { type: 'ready'; programs: string[] }
  | { type: 'output'; bytes: Uint8Array }
  | { type: 'usage'; memoryBytes: number }
  | { type: 'exit'; code: number; memoryBytes: number };

/** From the thread that runs the shell. */
export type ShellEvent = Extract<Report, { type: 'ready' | 'output' }> | { type: 'exit'; code: number };
