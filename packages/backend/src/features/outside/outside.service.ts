import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type OutsideFilter, type OutsidePreview, type OutsideSkill } from '@skillhub/contract';
import {
  decodeText,
  entryAmong,
  fingerprint as fingerprintOf,
  firstError,
  folderOf,
  prepareRevision,
  resolveOffers,
  skillBody,
  withoutExcluded,
  type FileContent,
  type Hit,
  type Prepared,
} from '@skillhub/core';
import { pageOf } from '../../platform/page-of';
import { DiscoveryService } from '../install/discovery.service';
import { excludedBefore } from '../install/relate';
import { SkillLoaderService } from '../skill/skill-loader.service';
import type { Arrival } from '../skill/step';
import { inSlices } from './listing-store';
import { asAdded, OutsideCatalogue, type Shelved } from './outside-catalogue';
import { SubscriptionStore } from './subscription-store';

/** Nobody pages further through a search. */
const MOST_HITS = 500;

type Shown = Pick<OutsideSkill, 'id' | 'fingerprint'>;

const isValid = ({ revision }: Shelved) => !firstError(revision.diagnostics);

/** Searches and shows the skills of subscribed sources, from what is stored. It contacts no host, and keeps no query. */
@Singleton()
export class OutsideService {
  @Inject() private catalogue!: OutsideCatalogue;
  @Inject() private store!: SubscriptionStore;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private discovery!: DiscoveryService;

  /** A search may not yet find all that it will. */
  get indexing(): boolean {
    return this.catalogue.index.indexing;
  }

  /** Best first, among those that could be installed. */
  async search(text: string, { limit }: { limit: number }): Promise<Hit<OutsideSkill>[]> {
    const hits = await this.hits(text, { limit, allowed: isValid });
    return hits.map((hit) => ({ ...hit, item: this.catalogue.describe(hit.item) }));
  }

  async page({ query = '', subscriptionId, ...paging }: OutsideFilter) {
    await this.catalogue.loaded;
    const allowed = ({ subscription }: Shelved) => subscriptionId === undefined || subscription.id === subscriptionId;
    const found = query.trim()
      ? (await this.hits(query, { limit: MOST_HITS, allowed, typing: true })).map(({ item }) => item)
      : [...this.catalogue.all].filter(allowed);
    const { list, pagination } = pageOf(found, paging);
    return { list: await Promise.all(list.map((skill) => this.describe(skill))), pagination, indexing: this.indexing };
  }

  /** The bytes that have that fingerprint. Throws `SOURCE_CHANGED` if a refresh has replaced them. */
  async files({ id, fingerprint }: Shown, only?: string): Promise<FileContent[]> {
    const skill = await this.shown(id, fingerprint);
    const blobs = this.store.blobsOf(skill.subscription.id);
    try {
      return await blobs.load((await blobs.files(skill)).filter(({ path }) => only === undefined || path === only));
    } catch (error) {
      await this.shown(id, fingerprint);
      throw error;
    }
  }

  async text({ path, ...shown }: Shown & { path: string }): Promise<{ content: string }> {
    const [file] = await this.files(shown, path);
    if (!file) throw new HubError('FILE_NOT_FOUND', `The skill has no file "${path}".`);
    const content = decodeText(file.bytes);
    if (content === undefined) throw new HubError('NOT_TEXT', `"${path}" is not text.`);
    return { content };
  }

  /**
   * What an install would take: all but the files that were left out before. It goes through the pipeline again, so that
   * it is judged by today's rules, however old the listing is.
   */
  async prepare(skill: Shelved, fingerprint: string): Promise<Prepared & Arrival> {
    const origin = { ...skill.origin, exclude: excludedBefore(this.loader.catalogue, skill.origin) };
    const whole = { files: await this.files({ id: skill.id, fingerprint }), diagnostics: skill.notices };
    const { files, diagnostics: notices } = withoutExcluded(whole, origin.exclude);
    const prepared = await prepareRevision(folderOf(origin, skill.revision.manifest.name), files);
    // Of one that is past the limits only the entry file is stored, which would pass by itself.
    if (!isValid(skill)) prepared.revision.diagnostics = skill.revision.diagnostics;
    return { ...prepared, origin, notices };
  }

  async preview(id: string): Promise<OutsidePreview> {
    const skill = await this.catalogue.find(id);
    const { role, signature } = skill;
    const needs = await this.needs(id);
    // The last read, which fails if a refresh has replaced the skill. So all that is shown is of one version.
    const { origin, notices, ...prepared } = await this.prepare(skill, skill.revision.fingerprint);
    const files = prepared.revision.files.map(({ path, size }) => ({ path, size }));
    const entry = prepared.contents.get(entryAmong(prepared.revision.files)?.sha256 ?? '');
    const { path, copies } = origin;
    const folder = { path, copies, role, signature, diagnostics: notices, nested: [], files: [] };
    return {
      skill: this.catalogue.describe(skill, prepared.revision.fingerprint),
      content: skillBody((entry && decodeText(entry)) ?? ''),
      files,
      ...(await this.discovery.foresee({ ...prepared, folder, origin, listing: files })),
      needs,
    };
  }

  /** What each of its dependencies would mean: an installed skill, else one of its own source, else nothing. */
  async needs(id: string): Promise<OutsidePreview['needs']> {
    const skill = await this.catalogue.find(id);
    if (skill.revision.manifest.dependsOn.length === 0) return [];
    const { catalogue } = this.loader;
    const siblings = this.catalogue.of(skill.subscription.id).filter(isValid);
    const offers = await inSlices(siblings, (other) => ({
      skill: asAdded(catalogue, other),
      proper: other.role === 'skill',
    }));
    const ids = new Map(siblings.map((other) => [other.origin.path, other.id]));
    const needed = resolveOffers(
      catalogue,
      offers,
    )(offers[siblings.indexOf(skill)]?.skill ?? asAdded(catalogue, skill));
    return needed.map(({ name, path, installed }) => ({ name, installed, id: ids.get(path ?? '') ?? null }));
  }

  /** Files that were left out of the installed copy do not make it out of date. */
  private async describe(skill: Shelved): Promise<OutsideSkill> {
    const exclude = excludedBefore(this.loader.catalogue, skill.origin);
    if (exclude.length === 0) return this.catalogue.describe(skill);
    const whole = { files: await this.store.blobsOf(skill.subscription.id).files(skill), diagnostics: [] };
    return this.catalogue.describe(skill, fingerprintOf(withoutExcluded(whole, exclude).files));
  }

  private async hits(text: string, options: { limit: number; allowed: (skill: Shelved) => boolean; typing?: boolean }) {
    await this.catalogue.loaded;
    const allowed = (skill: Shelved) => this.catalogue.has(skill) && options.allowed(skill);
    return this.catalogue.index.search(text, { ...options, allowed });
  }

  private async shown(id: string, fingerprint: string): Promise<Shelved> {
    const skill = await this.catalogue.find(id);
    if (skill.revision.fingerprint === fingerprint) return skill;
    throw new HubError('SOURCE_CHANGED', `"${skill.revision.manifest.name}" has changed since you looked at it.`, {
      hint: 'Look at it again.',
    });
  }
}
