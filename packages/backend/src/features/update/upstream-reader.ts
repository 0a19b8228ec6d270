import { Inject, Singleton } from '@midwayjs/core';
import { Semaphore } from 'async-mutex';
import { UPSTREAM_SOURCES, HubError } from '@skillhub/contract';
import {
  addToGroup,
  describeDiagnostic,
  findSkillFolders,
  firstError,
  nameKey,
  readSkills,
  sourceKey,
  withoutExcluded,
  type Skill,
  type SkillFolder,
} from '@skillhub/core';
import { reportFault } from '../../platform/report-fault';
import { GitSourceService } from '../install/git-source.service';
import { JobService, type JobControl } from '../install/job.service';
import type { VersionedSource } from '../install/read-source';
import { groupByEntry, SiteSourceService } from '../install/site-source.service';
import type { Staging } from '../skill/blob-table';
import { ContentStore } from '../skill/content-store';
import { SkillLoaderService } from '../skill/skill-loader.service';
import type { Arrival } from '../skill/step';

/** What a skill's source has now. `moved` is the same skill at another path. */
export type Upstream =
  | { state: 'current' | 'pinned' }
  | { state: 'available'; arrival: Arrival }
  | { state: 'gone'; moved?: Arrival }
  | { state: 'failed'; error: HubError };

const FETCHES_AT_ONCE = 4;

export const hasUpstream = ({ origin }: Skill): boolean => UPSTREAM_SOURCES.includes(origin.source);

/** Reads skills' own folders at their tracked branches, with one fetch for each repository and branch, or site. */
@Singleton()
export class UpstreamReader {
  @Inject() private sources!: GitSourceService;
  @Inject() private sites!: SiteSourceService;
  @Inject() private jobs!: JobService;
  @Inject() private contents!: ContentStore;
  @Inject() private loader!: SkillLoaderService;
  private readonly fetches = new Semaphore(FETCHES_AT_ONCE);

  /** With `store`, the arrivals' bytes are put in the content store. One repository's failure costs no other. */
  async read(skills: readonly Skill[], store: boolean): Promise<Map<Skill, Upstream>> {
    const found = new Map<Skill, Upstream>(skills.map((skill) => [skill, { state: 'pinned' }]));
    const groups = new Map<string, Skill[]>();
    for (const skill of skills.filter(({ origin }) => origin.branch !== null || origin.source === 'well-known')) {
      const key = `${sourceKey(skill.origin)} ${skill.origin.branch}`;
      addToGroup(groups, key, skill);
    }
    const readGroup = async (group: Skill[]) => {
      const states = await this.fetchGroup(group, store).catch((error: unknown) =>
        whenUnread(group, reportFault('Checking for updates', error)),
      );
      for (const [skill, upstream] of states) found.set(skill, upstream);
    };
    await Promise.all([...groups.values()].map((group) => this.fetches.runExclusive(() => readGroup(group))));
    return found;
  }

  private async fetchGroup(group: Skill[], store: boolean): Promise<Map<Skill, Upstream>> {
    const staging = store ? this.contents.staging() : undefined;
    const isSite = group[0]?.origin.source === 'well-known';
    const states = await this.jobs.start((job) =>
      isSite ? this.fromSite(group, job, staging) : this.fromGit(group, job, staging),
    ).result;
    await staging?.finish();
    return states;
  }

  private async fromGit(group: Skill[], job: JobControl, staging?: Staging): Promise<Map<Skill, Upstream>> {
    const { url, branch } = group[0]?.origin ?? {};
    const source = await this.sources.check({ url: url ?? '', branch: branch ?? undefined });
    const options = { few: group.length === 1, keep: false };
    return this.sources.use(source, options, job, (open) => this.compare(group, open, staging));
  }

  /** Downloads only the entries whose digests have changed. */
  private async fromSite(group: Skill[], job: JobControl, staging?: Staging): Promise<Map<Skill, Upstream>> {
    const byEntry = groupByEntry(group, ({ origin }) => origin.path);
    const states = new Map<Skill, Upstream>();
    const { entries, refused } = await this.sites.read(
      group[0]?.origin.url ?? '',
      job,
      ({ name, digest }) => byEntry.get(name)?.some(({ origin }) => origin.commitHash !== digest) ?? false,
      async (source, name) => {
        for (const [skill, state] of await this.compare(byEntry.get(name) ?? [], source, staging))
          states.set(skill, state);
      },
    );
    const listed = new Set(entries.map(({ name }) => name));
    for (const [name, skills] of byEntry) {
      const error = refused.get(name);
      for (const skill of skills.filter((each) => !states.has(each)))
        states.set(skill, error ? { state: 'failed', error } : { state: listed.has(name) ? 'current' : 'gone' });
    }
    return states;
  }

  private async compare(group: Skill[], source: VersionedSource, staging?: Staging): Promise<Map<Skill, Upstream>> {
    const states = new Map<Skill, Upstream>(group.map((skill) => [skill, { state: 'current' }]));
    const behind = group.filter((skill) => skill.origin.commitHash !== source.commit);
    if (behind.length === 0) return states;

    const { folders } = await findSkillFolders(source.tree);
    const byPath = new Map(
      folders.flatMap((folder) => [folder.path, ...folder.copies].map((path) => [path, at(folder, path)] as const)),
    );
    const present = behind.flatMap((skill) =>
      [byPath.get(skill.origin.path) ?? []].flat().map((folder) => ({ skill, folder })),
    );
    for await (const { skill, arrival } of arrivals(source, present, staging))
      states.set(skill, stateOf(skill, arrival));

    const missing = behind.filter((skill) => !byPath.has(skill.origin.path));
    for (const skill of missing) states.set(skill, { state: 'gone' });
    const moves = await this.findMoves(missing, folders, source);
    for await (const { skill, arrival } of arrivals(source, moves, staging))
      if (!firstError(arrival.revision.diagnostics)) states.set(skill, { state: 'gone', moved: arrival });
    return states;
  }

  /** A folder that no installed skill came from, with the same bytes or else the same name. */
  private async findMoves(missing: Skill[], folders: SkillFolder[], source: VersionedSource) {
    if (missing.length === 0) return [];
    const unclaimed = folders.filter(
      (folder) => this.loader.catalogue.installedFrom(source.originOf(folder)).length === 0,
    );
    const byKey = new Map<string, SkillFolder>();
    for await (const { folder, revision } of readSkills(source.tree, unclaimed.toReversed()))
      byKey.set(revision.fingerprint, folder).set(`name ${nameKey(revision.manifest.name)}`, folder);
    return missing.flatMap((skill) => {
      const folder = byKey.get(skill.upstreamFingerprint) ?? byKey.get(`name ${nameKey(skill.manifest.name)}`);
      return folder ? { skill, folder } : [];
    });
  }
}

/** The folder as seen from one of its identical copies. */
const at = (folder: SkillFolder, path: string): SkillFolder => ({
  ...folder,
  path,
  copies: [folder.path, ...folder.copies].filter((other) => other !== path),
});

async function* arrivals(source: VersionedSource, places: { skill: Skill; folder: SkillFolder }[], staging?: Staging) {
  const skills = new Map(
    places.map(({ skill, folder }) => [{ ...withoutExcluded(folder, skill.origin.exclude) }, skill]),
  );
  for await (const { folder, revision, contents } of readSkills(source.tree, [...skills.keys()])) {
    const skill = skills.get(folder);
    if (!skill) continue;
    if (revision.fingerprint !== skill.upstreamFingerprint) await staging?.add(contents);
    const origin = { ...skill.origin, path: folder.path, copies: folder.copies, commitHash: source.commit };
    yield { skill, arrival: { revision, origin, notices: folder.diagnostics } };
  }
}

function stateOf(skill: Skill, arrival: Arrival): Upstream {
  const fault = firstError(arrival.revision.diagnostics);
  if (!fault)
    return arrival.revision.fingerprint === skill.upstreamFingerprint
      ? { state: 'current' }
      : { state: 'available', arrival };
  const message = `The source's newer revision cannot be installed. ${describeDiagnostic({ ...fault, fix: undefined })}`;
  return { state: 'failed', error: new HubError('SKILL_INVALID', message, { hint: fault.fix }) };
}

/** A repository that is not found may only be private, so only a missing branch means that the skill is gone. */
function whenUnread(group: Skill[], error: HubError): Map<Skill, Upstream> {
  return new Map(
    group.map((skill) => [skill, error.code === 'REF_NOT_FOUND' ? { state: 'gone' } : { state: 'failed', error }]),
  );
}
