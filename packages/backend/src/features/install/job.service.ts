import { randomUUID } from 'node:crypto';
import { Inject, Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import { HubError, type InstallResult, type Job, type JobStep } from '@skillhub/contract';
import { Broadcaster } from '../../platform/broadcaster';
import { reportFault } from '../../platform/report-fault';

export interface JobControl {
  signal: AbortSignal;
  /** `fraction` is of that step. */
  progress(step: JobStep, fraction?: number): void;
  /** The point of no return: throws if the job was cancelled, and refuses any later cancel. */
  seal(): void;
}

/** Where each step starts and ends on the bar. */
const SPAN: Record<JobStep, [number, number]> = {
  connect: [0, 5],
  fetch: [5, 50],
  read: [50, 90],
  save: [90, 99],
  done: [100, 100],
};

interface RunningJob {
  job: Job;
  /** Gone once the job is sealed. */
  abort: AbortController | undefined;
  ended: Promise<unknown>;
}

/** Runs long work with progress over Socket.IO, and a way to cancel it. */
@Singleton()
export class JobService {
  @Inject() private broadcaster!: Broadcaster;
  private readonly running = new Map<string, RunningJob>();
  private readonly ended = new LRUCache<string, Job>({ max: 100 });

  start<Result>(work: (control: JobControl) => Promise<Result>, jobId: string = randomUUID()) {
    if (this.running.has(jobId)) throw new HubError('VALIDATION', `A job with the id "${jobId}" is already running.`);
    const abort = new AbortController();
    const job: Job = { jobId, state: 'running', step: 'connect', percent: -1 };
    const running: RunningJob = { job, abort, ended: Promise.resolve() };
    this.running.set(jobId, running);
    this.report(job, 'connect', 0);

    const seal = () => {
      abort.signal.throwIfAborted();
      running.abort = undefined;
    };
    const progress = (step: JobStep, fraction = 0) => this.report(job, step, fraction);
    const result = this.finish(job, work({ signal: abort.signal, progress, seal }));
    running.ended = result.catch(() => {});
    return { jobId, result };
  }

  /** As `start`, and the outcome is announced and kept for whoever asks later. */
  startInstall(work: (control: JobControl) => Promise<InstallResult[]>, id?: string) {
    const { jobId, result } = this.start(work, id);
    const job = this.find(jobId);
    result.then(
      (results) => {
        job.results = results;
        this.broadcaster.to('admin').emit('skill_install_done', { jobId, results });
      },
      () => job.failure && this.broadcaster.to('admin').emit('skill_install_error', { jobId, ...job.failure }),
    );
    return { jobId, result };
  }

  find(jobId: string): Job {
    const job = this.running.get(jobId)?.job ?? this.ended.get(jobId);
    if (job) return job;
    throw new HubError('NOT_FOUND', `There is no job "${jobId}".`, {
      hint: 'Jobs do not outlast a restart. One that had not finished changed nothing.',
    });
  }

  /** Whether the job was stopped, having changed nothing. Resolves once its child processes are gone. */
  async cancel(jobId: string): Promise<boolean> {
    const running = this.running.get(jobId);
    if (!running?.abort) return false;
    running.abort.abort(new HubError('CANCELLED', 'It was cancelled, and nothing was changed.'));
    await running.ended;
    return true;
  }

  async stop(): Promise<void> {
    await Promise.all([...this.running].map(([jobId, { ended }]) => this.cancel(jobId).then(() => ended)));
  }

  private async finish<Result>(job: Job, work: Promise<Result>): Promise<Result> {
    try {
      const result = await work;
      job.state = 'done';
      this.report(job, 'done', 1);
      return result;
    } catch (thrown) {
      const error = reportFault('A job', thrown);
      job.state = 'failed';
      job.failure = error.toSummary();
      throw error;
    } finally {
      this.running.delete(job.jobId);
      this.ended.set(job.jobId, job);
    }
  }

  /** The bar never moves back, though a second fetch counts from nothing again. */
  private report(job: Job, step: JobStep, fraction: number): void {
    const [from, to] = SPAN[step];
    const percent = Math.floor(from + (to - from) * fraction);
    if (percent < job.percent || (percent === job.percent && step === job.step)) return;
    Object.assign(job, { step, percent });
    this.broadcaster.to('admin').emit('skill_install_progress', { jobId: job.jobId, step, percent });
  }
}
