import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Socket } from 'node:net';
import { constants, setPriority } from 'node:os';
import { HubError } from '@skillhub/contract';
import type { Order, Report, ShellJob } from './messages';

/** One that has grown by more is let go, so that little of its garbage counts against the next command. */
const KEPT_BYTES = 64 * 2 ** 20;
const KILLED = 137;

/** The server's end of one child process that runs the embedded shell. */
export class ShellProcess {
  // The build puts the shell's bundle beside this one. Of the server's variables it gets only whom to trust over TLS.
  private readonly child = fork(new URL('embedded/supervisor.js', import.meta.url), {
    env: { TZ: 'UTC', NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  private readonly reports = new EventEmitter();
  private complaint = '';
  private readonly gone = new Promise<undefined>((resolve) => this.child.on('close', () => resolve(undefined)));
  /** Gives the names of its commands. */
  readonly ready = this.next('ready').then((report) => {
    if (report || this.child.killed) return report?.programs ?? [];
    throw new HubError('SANDBOX_FAILED', `The embedded shell could not start: ${this.complaint}`);
  });
  isReusable = true;

  constructor() {
    this.child.on('message', (report: Report) => this.reports.emit(report.type, report));
    this.child.on('error', (error) => (this.complaint = error.message));
    this.child.stderr?.on('data', (bytes: Buffer) => (this.complaint = (this.complaint + String(bytes)).slice(-500)));
    void this.gone.then(() => {
      this.isReusable = false;
      for (const type of ['ready', 'usage', 'exit']) this.reports.emit(type, undefined);
    });
    if (this.child.pid) setPriority(this.child.pid, constants.priority.PRIORITY_LOW);
  }

  async run(job: ShellJob, onOutput: (bytes: Buffer) => void): Promise<number> {
    await this.ready;
    this.reports.on('output', ({ bytes }: { bytes: Uint8Array }) => onOutput(Buffer.from(bytes)));
    const report = await this.ask({ type: 'run', job }, 'exit');
    this.reports.removeAllListeners('output');
    if (!report || report.memoryBytes > KEPT_BYTES) this.isReusable = false;
    return report?.code ?? KILLED;
  }

  async measure(): Promise<number> {
    await this.ready.catch(() => {});
    return (await this.ask({ type: 'measure' }, 'usage'))?.memoryBytes ?? 0;
  }

  /** One that only waits must not keep the server from ending. */
  hold(how: 'ref' | 'unref'): this {
    for (const handle of [this.child, this.child.channel, this.child.stderr as Socket | null]) handle?.[how]();
    return this;
  }

  kill(): void {
    this.isReusable = false;
    this.child.kill('SIGKILL');
  }

  private ask<Type extends Report['type']>(order: Order, answer: Type) {
    if (!this.child.connected) return this.gone;
    this.child.send(order);
    return this.next(answer);
  }

  /** Gives nothing if the process ends first. */
  private async next<Type extends Report['type']>(type: Type) {
    const [report] = (await once(this.reports, type)) as [Extract<Report, { type: Type }> | undefined];
    return report;
  }
}
