import { once } from 'node:events';
import { Semaphore } from 'async-mutex';
import type { PackageRun } from '@skillhub/contract';
import { InstallFailure } from './install-failure';

export interface InstallControl {
  signal: AbortSignal;
  log(line: string): void;
}

export interface QueueSettings {
  atOnce: number;
  deadlineMs: number;
  mask(line: string): string;
  /** Words for a failure that was not foreseen. */
  explain(fault: unknown): string;
  /** Lines come in batches. The last call for a run has `done`. */
  announce(skillId: number, lines: string[], done: boolean): void;
}

export interface QueuedInstall {
  run: PackageRun;
  /** Never rejects. */
  ended: Promise<void>;
}

const LOG_LINES = 1000;
const LINE_CHARS = 1000;
const BATCH_MS = 150;

class Cancelled extends InstallFailure {}

/** Runs installs a few at a time and one for each skill, and keeps each skill's last log. */
export class InstallQueue {
  private readonly runs = new Map<number, PackageRun>();
  private readonly active = new Map<number, QueuedInstall & { abort: AbortController }>();
  private readonly slots: Semaphore;

  constructor(private readonly settings: QueueSettings) {
    this.slots = new Semaphore(settings.atOnce);
  }

  lastRun(skillId: number): PackageRun | undefined {
    return this.runs.get(skillId);
  }

  /** Joins the skill's install if one is under way. `after` hears the outcome before anyone else. */
  start(
    skillId: number,
    work: (control: InstallControl) => Promise<void>,
    after: (run: PackageRun) => Promise<void>,
  ): QueuedInstall {
    const known = this.active.get(skillId);
    if (known) return known;
    const run: PackageRun = { state: 'queued', logs: [] };
    const abort = new AbortController();
    const { log, close } = this.openLog(skillId, run.logs);
    const ended = this.perform(run, work, abort, log).then(async (state) => {
      await after({ ...run, state });
      run.state = state;
      this.active.delete(skillId);
      close();
    });
    this.runs.set(skillId, run);
    this.active.set(skillId, { run, ended, abort });
    return { run, ended };
  }

  /** Whether that stopped it. Resolves once its processes and files are gone. */
  async cancel(skillId: number): Promise<boolean> {
    const install = this.active.get(skillId);
    install?.abort.abort(new Cancelled('The install was cancelled.'));
    await install?.ended;
    return install?.run.state === 'cancelled';
  }

  async stop(): Promise<void> {
    await Promise.all([...this.active.keys()].map((skillId) => this.cancel(skillId)));
  }

  private async perform(
    run: PackageRun,
    work: (control: InstallControl) => Promise<void>,
    abort: AbortController,
    log: InstallControl['log'],
  ): Promise<PackageRun['state']> {
    const { signal } = abort;
    const { deadlineMs, explain } = this.settings;
    if (this.slots.isLocked()) log('Waiting for other installs to end.');
    const slot = this.slots.acquire();
    let deadline: NodeJS.Timeout | undefined;
    try {
      await Promise.race([slot, once(signal, 'abort')]);
      signal.throwIfAborted();
      run.state = 'running';
      const late = new InstallFailure(
        `The install was stopped after ${deadlineMs / 1000} seconds, which is the limit.`,
      );
      deadline = setTimeout(() => abort.abort(late), deadlineMs);
      await work({ signal, log });
      return 'succeeded';
    } catch (error) {
      log(error instanceof InstallFailure ? error.message : explain(error));
      return error instanceof Cancelled ? 'cancelled' : 'failed';
    } finally {
      clearTimeout(deadline);
      void slot.then(([, release]) => release());
    }
  }

  private openLog(skillId: number, logs: string[]) {
    const { mask, announce } = this.settings;
    const fresh: string[] = [];
    let timer: NodeJS.Timeout | undefined;
    const flush = (done: boolean) => {
      clearTimeout(timer);
      timer = undefined;
      announce(skillId, fresh.splice(0).slice(-LOG_LINES), done);
    };
    const log = (raw: string) => {
      if (!raw.trim()) return;
      const masked = mask(raw);
      const line = masked.length > LINE_CHARS ? `${masked.slice(0, LINE_CHARS)}…` : masked;
      fresh.push(line);
      // The end of a log is what says why.
      if (logs.push(line) > LOG_LINES) logs.splice(0, 2, '(Earlier lines are left out.)');
      timer ??= setTimeout(flush, BATCH_MS, false);
    };
    return { log, close: () => flush(true) };
  }
}
