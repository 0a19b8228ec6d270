import { Inject, Singleton } from '@midwayjs/core';
import { HubError } from '@skillhub/contract';
import {
  bodyAmong,
  graphOf,
  isLicenceFile,
  type Catalogue,
  type FileContent,
  type Prospect,
  type Revision,
  type SearchIndex,
  type Skill,
} from '@skillhub/core';
import { AgentService } from '../agent/agent.service';
import { ALL } from '../insight/read-count.entity';
import { ReadCounter } from '../insight/read-counter';
import { ALL_TIME } from '../insight/read-store';
import { asAdded, OutsideCatalogue } from '../outside/outside-catalogue';
import { OutsideService } from '../outside/outside.service';
import { SubscriptionStore } from '../outside/subscription-store';
import { LibraryIndex } from '../search/library-index';
import type { BlobTable } from '../skill/blob-table';
import { ContentStore } from '../skill/content-store';
import { VettingReports } from '../skill/vetting-reports';
import { SafeTrials } from './safe-trials';

const LICENCE_CHARS = 3000;

export const libraryKey = ({ id }: Skill) => `library:${id}`;
export const outsideKey = (id: string) => `outside:${id}`;
export const idIn = (key: string) => key.slice(key.indexOf(':') + 1);

function installedAs(key: string, catalogue: Catalogue): Skill | undefined {
  const skill = catalogue.byId.get(Number(idIn(key)));
  return skill && key === libraryKey(skill) ? skill : undefined;
}

/** Gathers what the builder judges a skill by, from the library or from an outside source's stored listing. */
@Singleton()
export class Prospects {
  @Inject() private contents!: ContentStore;
  @Inject() private reports!: VettingReports;
  @Inject() private agents!: AgentService;
  @Inject() private counter!: ReadCounter;
  @Inject() private outside!: OutsideService;
  @Inject() private shelved!: OutsideCatalogue;
  @Inject() private subscriptions!: SubscriptionStore;
  @Inject() private library!: LibraryIndex;
  @Inject() private trials!: SafeTrials;

  async load(key: string, catalogue: Catalogue): Promise<Prospect | undefined> {
    const skill = installedAs(key, catalogue);
    if (skill) return skill.trashed ? undefined : this.installed(skill, catalogue);
    if (key !== outsideKey(idIn(key))) return undefined;
    return this.offered(idIn(key), catalogue).catch((error: unknown) => {
      // A refresh has dropped it, or its files.
      if (error instanceof HubError && ['SKILL_NOT_FOUND', 'FILE_NOT_FOUND'].includes(error.code)) return undefined;
      throw error;
    });
  }

  /** Of each skill to `text`, by key. */
  async closeness(text: string, keys: readonly string[], catalogue: Catalogue) {
    async function within<Item>(index: SearchIndex<Item>, itemOf: (key: string) => Item | undefined) {
      const subjects = keys.map((key) => ({ key, item: itemOf(key) })).filter(({ item }) => item);
      const bearings = subjects.length ? await index.bearings(text, subjects) : [];
      return bearings.map(({ subject, closeness }) => [subject.key, closeness] as const);
    }
    return new Map([
      ...(await within(this.library.index, (key) => installedAs(key, catalogue))),
      ...(await within(this.shelved.index, (key) => this.shelved.withId(idIn(key)))),
    ]);
  }

  tree({ key, isInstalled, files, skill: { fingerprint } }: Prospect): Promise<FileContent[]> {
    return isInstalled ? this.contents.load(files) : this.outside.files({ id: idIn(key), fingerprint });
  }

  private async installed(skill: Skill, catalogue: Catalogue): Promise<Prospect> {
    const revision = await this.contents.revision(skill.id, skill.revision);
    const reads = await (await this.counter.settled()).bySkill([skill.id], ALL, ALL_TIME);
    // An agent that has every skill says nothing of this one.
    const agents = this.agents.all.filter(({ skills }) => skills !== '*' && skills.has(skill.id));
    return {
      ...(await this.read(revision, this.contents)),
      key: libraryKey(skill),
      skill,
      isInstalled: true,
      isAccepted: !skill.held,
      adoption: {
        reads: reads.get(skill.id) ?? 0,
        agents: agents.length,
        stars: null,
        repositorySkills: null,
        lastActivity: null,
      },
      dependencies: graphOf(catalogue)
        .dependenciesOf(skill)
        .map(({ name, skill: needed }) => ({ name, key: needed && libraryKey(needed) })),
    };
  }

  /** Nothing for one that is installed, even at another version: the builder updates no skill. */
  private async offered(id: string, catalogue: Catalogue): Promise<Prospect | undefined> {
    const listed = await this.shelved.find(id);
    const { name, existing, licence, repositorySkills, subscription } = this.shelved.describe(listed);
    if (existing && existing.relation !== 'conflict') return undefined;
    const blobs = this.subscriptions.blobsOf(subscription.id);
    const texts = await this.read({ ...listed.revision, files: await blobs.files(listed) }, blobs);
    const keyOf = (need: { id: string | null; installed: string | null }) => {
      const skill = need.installed === null ? undefined : catalogue.named(need.installed);
      return skill ? libraryKey(skill) : need.id === null ? undefined : outsideKey(need.id);
    };
    return {
      ...texts,
      key: outsideKey(id),
      skill: { ...asAdded(catalogue, listed), name },
      isInstalled: false,
      isSourceGone: listed.subscription.failure?.error.endsWith('NOT_FOUND'),
      licenceText:
        texts.licenceText ??
        (licence?.from === 'repository' && !listed.revision.manifest.license ? (licence.name ?? undefined) : undefined),
      adoption: {
        reads: null,
        agents: null,
        stars: subscription.stats?.stars ?? null,
        repositorySkills,
        lastActivity: subscription.stats?.pushedAt ?? null,
      },
      dependencies: (await this.outside.needs(id)).map((need) => ({ name: need.name, key: keyOf(need) })),
    };
  }

  private async read(
    { files, fingerprint, vetting }: Pick<Revision, 'files' | 'fingerprint' | 'vetting'>,
    blobs: BlobTable,
  ) {
    const licence = files.find(isLicenceFile);
    const report = await this.reports.of({ fingerprint, vetting });
    return {
      files,
      body: await bodyAmong(files, blobs),
      licenceText: licence && (await blobs.text(licence))?.slice(0, LICENCE_CHARS),
      vetting: report,
      isAccepted: report.acceptance !== null,
      trial: await this.trials.recorded(fingerprint),
    };
  }
}
