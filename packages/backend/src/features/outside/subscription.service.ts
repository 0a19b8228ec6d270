import { Config, Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { HubError, LIMITS, type In, type Origin, type SubscribeRequest, type Subscription } from '@skillhub/contract';
import { ROOT } from '@skillhub/core';
import { ACTORS } from '../../platform/audit-log';
import type { Settings } from '../../platform/settings';
import { schedule } from '../install/schedule';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { describeAddress, keyOfAddress, repositoryKey } from './address';
import { AddressReader } from './address-reader';
import { GitHubService } from './github.service';
import { OutsideCatalogue } from './outside-catalogue';
import type { SubscriptionEntity } from './outside.entities';
import { Refresher } from './refresher';
import { SubscriptionStore } from './subscription-store';

const RETRY_MS = 3_600_000;

/** The sources that are listed and searched, and from which nothing is installed until an admin says so. */
@Singleton()
export class SubscriptionService {
  @Inject() private store!: SubscriptionStore;
  @Inject() private catalogue!: OutsideCatalogue;
  @Inject() private refresher!: Refresher;
  @Inject() private github!: GitHubService;
  @Inject() private addresses!: AddressReader;
  @Inject() private loader!: SkillLoaderService;
  @Config('hub') private settings!: Settings;
  private readonly changes = new Mutex();
  private stopSchedule = () => {};

  /** Contacts no host, but to finish a first refresh that a restart cut short. */
  async start(): Promise<void> {
    await this.store.load();
    await this.github.load();
    this.catalogue.start();
    void this.refreshWhere(({ checkedAt }) => checkedAt === null, ACTORS.server);
    this.loader.onChange(({ origin }, before) => {
      // An update has seen a commit or an artifact that a listing may lack.
      if (before && origin.commitHash !== before.origin.commitHash) this.catchUpWith(origin);
    });
    const every = this.settings.updateCheckMs;
    const isDue = ({ checkedAt, failure }: SubscriptionEntity) =>
      (checkedAt ?? 0) + (failure ? Math.min(every, RETRY_MS) : every) <= Date.now();
    this.stopSchedule = schedule(every, 'Refreshing sources', () => this.refreshWhere(isDue, ACTORS.server));
  }

  async stop(): Promise<void> {
    this.stopSchedule();
    this.github.stop();
    await Promise.all(this.store.all.map((row) => this.refresher.close(row)));
    await this.catalogue.loaded;
  }

  list(): Subscription[] {
    return this.store.all.map((row) => this.describe(row));
  }

  /** One whose first refresh fails stays, and says why. */
  async subscribe(request: SubscribeRequest, actor: string): Promise<Subscription> {
    const address = await this.addresses.read(request);
    const key = keyOfAddress(address);
    const row = await this.changes.runExclusive(() => {
      if (this.store.all.some(({ addressKey }) => addressKey === key))
        throw new HubError('NAME_TAKEN', `${describeAddress(address).title} is already subscribed to.`);
      if (this.store.all.length >= LIMITS.subscriptions)
        throw new HubError('TOO_LARGE', `There are ${LIMITS.subscriptions} subscriptions, which is the limit.`);
      return this.store.add(address, key, actor);
    });
    const refreshed = this.refreshWhere((each) => each === row, actor);
    if (request.wait !== false) await refreshed;
    return this.describe(row);
  }

  async refresh({ id, wait }: In<'outsideRefresh'>, actor: string): Promise<Subscription[]> {
    const only = id === undefined ? undefined : this.store.find(id);
    const refreshed = this.refreshWhere((row) => !only || row === only, actor);
    if (wait !== false) await refreshed;
    return this.list().filter((each) => !only || each.id === id);
  }

  unsubscribe(id: number, actor: string): Promise<void> {
    return this.changes.runExclusive(async () => {
      const row = this.store.find(id);
      await this.catalogue.loaded;
      await this.refresher.close(row);
      await this.store.remove(row, actor);
      await this.catalogue.publish(row, undefined);
      this.refresher.tell();
      await this.store.blobsOf(id).keepOnly();
    });
  }

  private catchUpWith({ url, branch, path, commitHash }: Origin): void {
    const isBehind = ({ id, address, reading }: SubscriptionEntity) =>
      !this.refresher.isBusy(id) &&
      url !== null &&
      reading?.branch === branch &&
      repositoryKey(describeAddress(address).url) === repositoryKey(url) &&
      (reading.commit ?? this.catalogue.of(id).find(({ origin }) => origin.path === path)?.origin.commitHash) !==
        commitHash;
    if (commitHash) void this.refreshWhere(isBehind, ACTORS.server);
  }

  private refreshWhere(isDue: (row: SubscriptionEntity) => boolean, actor: string) {
    const refresh = (row: SubscriptionEntity) =>
      this.refresher.refresh(row, actor).then(() => this.github.updateStats(row));
    return Promise.all(this.store.all.filter(isDue).map(refresh));
  }

  private describe(row: SubscriptionEntity): Subscription {
    const { id, address, reading, failure, stats, checkedAt, lastSuccessAt } = row;
    const iso = (time: number | null) => (time === null ? null : new Date(time).toISOString());
    return {
      id,
      ...describeAddress(address),
      ...this.refresher.standing(row),
      ref: reading?.branch ?? reading?.pin ?? null,
      path: reading?.scope ?? ROOT,
      commit: reading?.commit ?? null,
      skillCount: reading?.skillCount ?? 0,
      notes: reading?.notes ?? [],
      failure,
      stats,
      checkedAt: iso(checkedAt),
      lastSuccessAt: iso(lastSuccessAt),
    };
  }
}
