import { Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { HubError, type FoundRepository, type GitHubForm, type GitHubSettings } from '@skillhub/contract';
import { assertAllowedOrigin, GITHUB, readOrigin, shorten } from '@skillhub/core';
import { AuditLog } from '../../platform/audit-log';
import { Broadcaster } from '../../platform/broadcaster';
import { Database } from '../../platform/database/database';
import { logFault } from '../../platform/report-fault';
import { SecretBox } from '../../platform/secret-box';
import { GitHostService } from '../install/git-host.service';
import { SiteSourceService } from '../install/site-source.service';
import { repositoryKey } from './address';
import { GitHubClient, type Repository } from './github-client';
import { GitHubEntity, type SubscriptionEntity } from './outside.entities';
import { SubscriptionStore } from './subscription-store';

const FRESH_MS = 3_600_000;
const PAUSE_MS = 60_000;
const KEPT_MS = 7 * 86_400_000;

/** Repositories' stars, and search for more of them. Until an admin opts in, it contacts nobody. */
@Singleton()
export class GitHubService {
  @Inject() private database!: Database;
  @Inject() private secrets!: SecretBox;
  @Inject() private audit!: AuditLog;
  @Inject() private broadcaster!: Broadcaster;
  @Inject() private hosts!: GitHostService;
  @Inject() private sites!: SiteSourceService;
  @Inject() private store!: SubscriptionStore;
  private row: GitHubEntity | null = null;
  private client: GitHubClient | undefined;
  /** Ends what was asked under settings that no longer hold. */
  private abort = new AbortController();
  private unreachableUntil = 0;
  /** GitHub asks for requests one at a time. */
  private readonly turn = new Mutex();

  get settings(): GitHubSettings {
    return { enabled: !!this.row, server: this.row?.server ?? GITHUB, hasToken: !!this.row?.sealedToken };
  }

  async load(): Promise<void> {
    this.use(await this.database.run((manager) => manager.findOneBy(GitHubEntity, { id: 1 })));
  }

  stop(): void {
    this.use(null);
  }

  /** Opting out forgets the token and the stars. A token is for one server, and does not follow to another. */
  async save({ enabled, ...form }: GitHubForm, actor: string): Promise<GitHubSettings> {
    const server = form.server === undefined ? this.settings.server : readOrigin(form.server.trim() || GITHUB);
    if (enabled) assertAllowedOrigin(server, await this.hosts.allowed());
    const token = form.token?.trim();
    if (token && !/^[!-~]+$/.test(token))
      throw new HubError('VALIDATION', 'The token holds a space or a character that no token has.');
    const isSame = enabled && server === this.row?.server;
    const sealedToken = token ? this.secrets.seal(token) : token === undefined && isSame ? this.row?.sealedToken : null;
    const row = enabled ? { id: 1, server, sealedToken: sealedToken ?? null } : null;
    await this.database.transaction(async (manager) => {
      await (row ? manager.save(GitHubEntity, row) : manager.deleteAll(GitHubEntity));
      const detail = row ? `on, ${row.sealedToken ? 'with' : 'without'} a token` : 'off';
      await this.audit.record(actor, [{ action: 'github.save', subject: server, detail }]);
    });
    this.use(row);
    if (!isSame) for (const each of this.store.all) if (each.stats) await this.store.update(each, { stats: null });
    this.tell();
    for (const each of this.store.all) void this.updateStats(each);
    return this.settings;
  }

  /** Sends the words to GitHub, and keeps nothing. Throws `NOT_ENABLED` without the opt-in. */
  async search(need: string): Promise<FoundRepository[]> {
    const { client, abort } = this;
    if (!client)
      throw new HubError('NOT_ENABLED', 'Searching GitHub is off.', { hint: 'An admin can turn it on in Discover.' });
    const found = await client.search(need, await this.sites.webContext(abort.signal));
    const known = this.store.all.flatMap(({ address }) =>
      address.kind === 'git' ? repositoryKey(address.repository) : [],
    );
    return found.map((repository) => {
      const url = `${client.server}/${repository.full_name}`;
      const description = shorten(repository.description ?? '', 350);
      const subscribed = known.includes(repositoryKey(url));
      return { name: repository.full_name, url, description, stats: statsOf(repository), subscribed };
    });
  }

  /** Never throws. While GitHub does not answer, the last figures stand for a week, and are then unknown. */
  updateStats(row: SubscriptionEntity): Promise<void> {
    const [{ client, abort }, { address }] = [this, row];
    if (!client || address.kind !== 'git' || address.origin !== client.server) return Promise.resolve();
    const name = new URL(address.repository).pathname.slice(1).replace(/\.git$/, '');
    const update = async () => {
      const age = row.stats ? Date.now() - Date.parse(row.stats.checkedAt) : Infinity;
      if (age < FRESH_MS || abort.signal.aborted) return;
      const stats = (await this.askForStats(client, name)) ?? (age < KEPT_MS ? row.stats : null);
      if (stats === row.stats || client !== this.client) return;
      await this.store.update(row, { stats });
      this.tell();
    };
    return this.turn.runExclusive(update).catch((error: unknown) => logFault('Storing stars', error));
  }

  /** Once it cannot be reached, the repositories that are next in line do not each wait for it too. */
  private async askForStats(client: GitHubClient, name: string) {
    if (this.unreachableUntil > Date.now()) return undefined;
    return client.repository(name, await this.sites.webContext(this.abort.signal)).then(statsOf, (error: HubError) => {
      if (error.code === 'HOST_UNREACHABLE' || error.code === 'HOST_STALLED')
        this.unreachableUntil = Date.now() + PAUSE_MS;
      return undefined;
    });
  }

  private use(row: GitHubEntity | null): void {
    this.abort.abort(new HubError('CANCELLED', 'The settings for GitHub have changed.'));
    [this.abort, this.unreachableUntil] = [new AbortController(), 0];
    const token = () => (row?.sealedToken ? this.secrets.open(row.sealedToken) : undefined);
    [this.row, this.client] = [row, row ? new GitHubClient(row.server, token) : undefined];
  }

  private tell(): void {
    this.broadcaster.to('operator').emit('subscriptions_changed');
  }
}

const statsOf = ({ stargazers_count, pushed_at, archived }: Repository) => ({
  stars: stargazers_count,
  pushedAt: pushed_at,
  archived,
  checkedAt: new Date().toISOString(),
});
