import { Inject, Singleton } from '@midwayjs/core';
import { Semaphore } from 'async-mutex';
import type { Subscription } from '@skillhub/contract';
import { Broadcaster } from '../../platform/broadcaster';
import { logFault, reportFault } from '../../platform/report-fault';
import { JobService, type JobControl } from '../install/job.service';
import { ListingDraft } from './listing-draft';
import { OutsideCatalogue } from './outside-catalogue';
import type { SubscriptionEntity } from './outside.entities';
import { SourceLister, type Found } from './source-lister';
import { SubscriptionStore } from './subscription-store';

const REFRESHES_AT_ONCE = 3;
const PROGRESS_MS = 400;
const MOST_NOTES = 50;

interface Run {
  ended: Promise<void>;
  /** It has left the queue. */
  started?: boolean;
  jobId?: string;
}

/** Brings subscriptions up to date, a few at a time. Until a refresh has wholly succeeded, the last listing stands. */
@Singleton()
export class Refresher {
  @Inject() private store!: SubscriptionStore;
  @Inject() private catalogue!: OutsideCatalogue;
  @Inject() private lister!: SourceLister;
  @Inject() private jobs!: JobService;
  @Inject() private broadcaster!: Broadcaster;
  private readonly turns = new Semaphore(REFRESHES_AT_ONCE);
  private readonly runs = new Map<number, Run>();
  /** Those that are being removed. */
  private readonly closed = new WeakSet<SubscriptionEntity>();
  private toldAt = 0;

  /** Joins a refresh that is under way. A failure is recorded, and never thrown. */
  refresh(row: SubscriptionEntity, actor: string): Promise<void> {
    const known = this.runs.get(row.id);
    if (known || this.closed.has(row)) return known?.ended ?? Promise.resolve();
    const run: Run = { ended: Promise.resolve() };
    this.runs.set(row.id, run);
    run.ended = this.catalogue.loaded
      .then(() => this.turns.runExclusive(() => this.attempt(row, run, actor)))
      .catch((error: unknown) => logFault('Refreshing a source', error))
      .finally(() => {
        this.runs.delete(row.id);
        this.tell();
      });
    this.tell();
    return run.ended;
  }

  /** Once this resolves, nothing more is written for it. */
  async close(row: SubscriptionEntity): Promise<void> {
    this.closed.add(row);
    const run = this.runs.get(row.id);
    if (run?.jobId) await this.jobs.cancel(run.jobId);
    if (run?.started) await run.ended;
  }

  isBusy(id: number): boolean {
    return this.runs.has(id);
  }

  standing({ id, failure, reading }: SubscriptionEntity): Pick<Subscription, 'state' | 'progress'> {
    const run = this.runs.get(id);
    if (run?.jobId) {
      const { jobId, step, percent } = this.jobs.find(run.jobId);
      return { state: 'refreshing', progress: { jobId, step, percent } };
    }
    if (run) return { state: run.started ? 'refreshing' : 'waiting', progress: null };
    return { state: failure ? 'failed' : reading ? 'current' : 'waiting', progress: null };
  }

  tell(): void {
    this.toldAt = Date.now();
    this.broadcaster.to('operator').emit('subscriptions_changed');
  }

  private async attempt(row: SubscriptionEntity, run: Run, actor: string): Promise<void> {
    if (this.closed.has(row)) return;
    const { jobId, result } = this.jobs.start((job) => this.read(row, actor, this.telling(job)));
    Object.assign(run, { started: true, jobId });
    this.tell();
    const outcome = await result.catch((error: unknown) => reportFault('Refreshing a source', error));
    run.jobId = undefined;
    if (this.closed.has(row)) return;

    if (typeof outcome !== 'string') {
      const isNews = outcome.message !== row.failure?.message;
      const told = isNews ? { actor, action: 'subscription.fail', detail: outcome.message } : undefined;
      await this.store.update(row, { failure: outcome.toSummary(), checkedAt: Date.now() }, told);
    }
    if (outcome !== 'unchanged')
      await this.store.blobsOf(row.id).keepOnly(row.reading?.listing, this.catalogue.listingOf(row.id));
  }

  private async read(row: SubscriptionEntity, actor: string, job: JobControl): Promise<'changed' | 'unchanged'> {
    // The source may change while it is read, so the listing is as old as the start.
    const lastSuccessAt = Date.now();
    const blobs = this.store.blobsOf(row.id);
    const draft = new ListingDraft(blobs, this.catalogue.listingOf(row.id));
    const found = await this.lister.list(row, draft, job);
    await draft.finish();
    job.seal();
    job.progress('save');
    const reading = found ? toReading(found, await blobs.saveListing(found.skills, row.reading?.listing)) : row.reading;
    const isChanged = found && reading?.listing !== row.reading?.listing;
    const detail = `${reading?.skillCount} skills${reading?.commit ? ` at ${reading.commit}` : ''}`;
    await this.store.update(
      row,
      { reading, failure: null, checkedAt: Date.now(), lastSuccessAt },
      isChanged ? { actor, action: 'subscription.refresh', detail } : undefined,
    );
    if (isChanged) await this.catalogue.publish(row, found.skills);
    return isChanged ? 'changed' : 'unchanged';
  }

  private telling(job: JobControl): JobControl {
    const progress: JobControl['progress'] = (step, fraction) => {
      job.progress(step, fraction);
      if (Date.now() - this.toldAt > PROGRESS_MS) this.tell();
    };
    return { ...job, progress };
  }
}

function toReading({ skills, notes, ...place }: Found, listing: string) {
  const more = notes.length > MOST_NOTES ? [`And ${notes.length - MOST_NOTES} more.`] : [];
  return { ...place, listing, skillCount: skills.length, notes: [...notes.slice(0, MOST_NOTES), ...more] };
}
