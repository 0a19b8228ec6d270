import { join } from 'node:path';
import { Config, Init, Inject, Singleton } from '@midwayjs/core';
import { HubError, type OutsideSkill } from '@skillhub/contract';
import { bodyAmong, Catalogue, entryOfSkill, firstError, SearchIndex, sha256, type Entry } from '@skillhub/core';
import { logFault, reportFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { describeRelation, relate } from '../install/relate';
import { MeaningService } from '../search/meaning/meaning.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { ifAdded } from '../skill/trial';
import { describeAddress } from './address';
import { inSlices, type Listed } from './listing-store';
import type { SubscriptionEntity } from './outside.entities';
import { SubscriptionStore } from './subscription-store';

export interface Shelved extends Listed {
  id: string;
  subscription: SubscriptionEntity;
  entry: Entry;
}

const NO_LIBRARY = Catalogue.of(0, []);

export const asAdded = (library: Catalogue, { revision, origin }: Listed) =>
  ifAdded(library, revision.manifest.name, { revision: { ...revision, files: [] }, origin, notices: [] });

/** Every subscription's last good listing, in memory and indexed. Nothing that serves agents reads it. */
@Singleton()
export class OutsideCatalogue {
  @Config('hub') private settings!: Settings;
  @Inject() private store!: SubscriptionStore;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private meaning!: MeaningService;
  private readonly listings = new Map<number, Shelved[]>();
  private byId = new Map<string, Shelved>();

  index!: SearchIndex<Shelved>;
  /** The stored listings have been read. */
  loaded: Promise<void> = Promise.resolve();

  @Init()
  init(): void {
    const shelf = {
      entryOf: ({ entry }: Shelved) => entry,
      bodyOf: (skill: Shelved) =>
        this.bodyOf(skill).catch((error: unknown) => {
          // One that a refresh has dropped meanwhile has no files, and is about to leave the index.
          if (this.byId.get(skill.id)?.entry.key !== skill.entry.key) return '';
          throw error;
        }),
      report: logFault,
    };
    this.index = new SearchIndex(shelf, join(this.settings.home, 'cache', 'search', 'outside'));
  }

  /** In the background, and from the database alone. */
  start(): void {
    this.loaded = this.load();
  }

  of(subscriptionId: number): readonly Shelved[] {
    return this.listings.get(subscriptionId) ?? [];
  }

  /** As it is stored. */
  listingOf(subscriptionId: number): Listed[] {
    return this.of(subscriptionId).map(({ id, subscription, entry, ...listed }) => listed);
  }

  get all(): Iterable<Shelved> {
    return this.byId.values();
  }

  has({ id }: Shelved): boolean {
    return this.byId.has(id);
  }

  withId(id: string): Shelved | undefined {
    return this.byId.get(id);
  }

  async find(id: string): Promise<Shelved> {
    await this.loaded;
    const skill = this.byId.get(id);
    if (skill) return skill;
    throw new HubError('SKILL_NOT_FOUND', 'No subscribed source has that skill now.', { hint: 'Search for it again.' });
  }

  async publish(subscription: SubscriptionEntity, listing: readonly Listed[] | undefined): Promise<void> {
    if (listing) await this.shelve(subscription, listing);
    else this.listings.delete(subscription.id);
    this.follow();
  }

  /** `arriving` is the fingerprint of what an install would take, if that is not all of it. */
  describe(
    { id, subscription, revision, origin, notices, role, licence }: Shelved,
    arriving = revision.fingerprint,
  ): OutsideSkill {
    const { manifest, fingerprint, vetting, diagnostics } = revision;
    const { catalogue } = this.loader;
    return {
      id,
      subscription: { id: subscription.id, ...describeAddress(subscription.address), stats: subscription.stats },
      name: manifest.name,
      manifest,
      diagnostics: [...diagnostics, ...notices],
      valid: !firstError(diagnostics),
      role,
      fingerprint,
      origin,
      vetting,
      licence,
      repositorySkills: subscription.reading?.repositorySkills ?? 0,
      existing: describeRelation(relate(catalogue, origin, arriving, catalogue.named(manifest.name))),
    };
  }

  private async bodyOf(skill: Shelved): Promise<string> {
    const blobs = this.store.blobsOf(skill.subscription.id);
    return bodyAmong(await blobs.files(skill), blobs);
  }

  private async load(): Promise<void> {
    for (const row of this.store.all) {
      try {
        if (row.reading) await this.shelve(row, await this.store.blobsOf(row.id).listing(row.reading.listing));
      } catch (error) {
        const failure = { ...reportFault('Reading a listing', error).toSummary(), hint: 'Refresh the source.' };
        Object.assign(row, { reading: null, failure });
      }
    }
    this.follow();
    // Only now, or the cached vectors would be taken for those of skills that are gone.
    this.meaning.onEmbedder((embedder) => this.index.useEmbedder(embedder));
  }

  private async shelve(subscription: SubscriptionEntity, listing: readonly Listed[]): Promise<void> {
    const shelved = await inSlices(listing, (listed): Shelved => {
      const id = sha256(`${subscription.id}\0${listed.origin.path}`).slice(0, 20);
      const entry = { ...entryOfSkill(asAdded(NO_LIBRARY, listed)), key: `${id} ${listed.revision.fingerprint}` };
      return { ...listed, id, subscription, entry };
    });
    this.listings.set(subscription.id, shelved);
  }

  private follow(): void {
    const skills = this.store.all.flatMap(({ id }) => this.of(id));
    this.byId = new Map(skills.map((skill) => [skill.id, skill]));
    this.index.follow(skills);
  }
}
