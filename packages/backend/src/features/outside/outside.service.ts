import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type OutsideFilter, type OutsidePreview, type OutsideSkill } from '@skillhub/contract';
import {
  decodeText,
  firstError,
  folderOf,
  prepareRevision,
  resolveOffers,
  type FileContent,
  type Hit,
  type Prepared,
} from '@skillhub/core';
import { pageOf } from '../../platform/page-of';
import { DiscoveryService } from '../install/discovery.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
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
    return { list: list.map((skill) => this.catalogue.describe(skill)), pagination, indexing: this.indexing };
  }

  /** Throws `SKILL_NOT_FOUND`. */
  async byId(id: string): Promise<OutsideSkill> {
    return this.catalogue.describe(await this.catalogue.find(id));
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

  /** Through the pipeline again, so that it is judged by today's rules, however old the listing is. */
  async prepare(skill: Shelved, fingerprint: string): Promise<Prepared> {
    const files = await this.files({ id: skill.id, fingerprint });
    const prepared = await prepareRevision(folderOf(skill.origin, skill.revision.manifest.name), files);
    // Of one that is past the limits only the entry file is stored, which would pass by itself.
    if (!isValid(skill)) prepared.revision.diagnostics = skill.revision.diagnostics;
    return prepared;
  }

  async preview(id: string): Promise<OutsidePreview> {
    const skill = await this.catalogue.find(id);
    const { origin, role, notices, signature } = skill;
    const prepared = await this.prepare(skill, skill.revision.fingerprint);
    const files = prepared.revision.files.map(({ path, size }) => ({ path, size }));
    const { path, copies } = origin;
    const folder = { path, copies, role, signature, diagnostics: notices, nested: [], files: [] };
    return {
      skill: this.catalogue.describe(skill),
      content: await this.catalogue.bodyOf(skill),
      files,
      ...(await this.discovery.foresee({ ...prepared, folder, origin, listing: files })),
      needs: await this.needs(id),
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
