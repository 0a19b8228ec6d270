import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type LockEntry, type RestoreRequest, type RestoreResult } from '@skillhub/contract';
import {
  addToGroup,
  describeDiagnostic,
  findSkillFolders,
  firstError,
  nameProblem,
  readSkills,
  TimeSlicer,
  withoutExcluded,
} from '@skillhub/core';
import { reportFault } from '../../platform/report-fault';
import { AgentService } from '../agent/agent.service';
import { GitSourceService } from '../install/git-source.service';
import { JobService, type JobControl } from '../install/job.service';
import type { VersionedSource } from '../install/read-source';
import { groupByEntry, SiteSourceService } from '../install/site-source.service';
import { FEW_SKILLS } from '../install/skill-installer.service';
import { ContentStore } from '../skill/content-store';
import type { Arrival } from '../skill/library-change';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { admitEntry } from './admit-entry';
import { judgeSkill, judgeSource, sourceFingerprint, type Verdict } from './judge-entry';

const FETCHES_AT_ONCE = 4;

/** One entry on its way: it ends with a verdict, or with an arrival that has yet to be added. */
interface Item {
  name: string;
  entry: LockEntry;
  verdict?: Verdict;
  arrival?: Arrival;
}

/** Adds what a lock file lists and the library lacks, in one transaction. It changes no skill that is there. */
@Singleton()
export class RestoreService {
  @Inject() private sources!: GitSourceService;
  @Inject() private sites!: SiteSourceService;
  @Inject() private jobs!: JobService;
  @Inject() private contents!: ContentStore;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private agents!: AgentService;

  restore({ skills, jobId }: RestoreRequest, author: string): Promise<RestoreResult[]> {
    const items = Object.entries(skills).map(([name, entry]): Item => ({
      name,
      entry,
      verdict: this.judge(name, entry),
    }));
    const groups = new Map<string, Item[]>();
    for (const item of items.filter(({ verdict }) => !verdict)) {
      const { source, url, commitHash, pin, branch } = item.entry;
      const key = JSON.stringify([url, source === 'well-known' ? source : (commitHash ?? [pin, branch])]);
      addToGroup(groups, key, item);
    }

    return this.jobs.start(async (job) => {
      const queue = groups.values();
      const worker = async () => {
        for (const group of queue) await this.fetchGroup(group, job);
      };
      await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, worker));
      job.seal();
      job.progress('save');
      return this.registry.change(author, async (change) => {
        const results: RestoreResult[] = [];
        const [agents, slicer] = [this.agents.all, new TimeSlicer()];
        for (const { name, entry, arrival, verdict } of items) {
          if (slicer.due) await slicer.pause();
          if (verdict) results.push({ name, ...verdict });
          else if (arrival)
            results.push({ name, ...admitEntry(change, agents, { name: name.normalize(), entry, arrival }) });
        }
        return results;
      });
    }, jobId).result;
  }

  /** What can be said without a fetch. */
  private judge(name: string, entry: LockEntry): Verdict | undefined {
    const problem = nameProblem(name);
    if (problem) return { outcome: 'failed', reason: problem };
    const skill = this.loader.catalogue.named(name);
    const follows =
      entry.source === 'local' && skill?.origin.source === 'local' && skill.fingerprint !== entry.fingerprint;
    return skill && !follows ? judgeSkill(entry, skill, 'unchanged') : judgeSource(entry);
  }

  /** One fetch, whose failure is that of its skills alone. */
  private async fetchGroup(group: Item[], job: JobControl): Promise<void> {
    try {
      await (group[0]?.entry.source === 'well-known' ? this.fromSite(group, job) : this.fromGit(group, job));
    } catch (thrown) {
      const verdict = failed(reportFault('A restore', thrown));
      for (const item of group) item.verdict = verdict;
    }
  }

  private async fromGit(group: Item[], job: JobControl): Promise<void> {
    const { url, commitHash, branch, pin } = group[0]?.entry ?? {};
    const readAt = async (ref: { branch?: string; version?: string }) => {
      const source = await this.sources.check({ url: url ?? '', ...ref });
      await this.sources.use(source, { few: group.length <= FEW_SKILLS, keep: false }, job, (open) =>
        this.read(group, open, job),
      );
    };
    const tracked = { branch: branch ?? undefined, version: pin ?? undefined };
    await readAt(commitHash ? { version: commitHash } : tracked).catch((error: unknown) => {
      // History may have been rewritten, and some hosts give no commit by its id. The fingerprints still decide.
      if (commitHash && error instanceof HubError && error.code === 'REF_NOT_FOUND') return readAt(tracked);
      throw error;
    });
  }

  /** A site has only its newest artifacts, so the fingerprints decide. */
  private async fromSite(group: Item[], job: JobControl): Promise<void> {
    const byEntry = groupByEntry(group, ({ entry }) => entry.path);
    const { refused } = await this.sites.read(
      group[0]?.entry.url ?? '',
      job,
      ({ name }) => byEntry.has(name),
      (source, name) => this.read(byEntry.get(name) ?? [], source, job),
    );
    for (const [name, items] of byEntry) {
      const error = refused.get(name);
      for (const item of items.filter(({ arrival, verdict }) => !arrival && !verdict))
        item.verdict = error ? failed(error) : { outcome: 'mismatch', reason: "The site's index no longer lists it." };
    }
  }

  private async read(group: Item[], source: VersionedSource, job: JobControl): Promise<void> {
    const { commit } = source;
    const places = new Map(
      (await findSkillFolders(source.tree)).folders.flatMap((folder) =>
        [folder.path, ...folder.copies].map((path) => [path, folder] as const),
      ),
    );
    const mismatch = ({ commitHash, source: kind }: LockEntry, what: string): Verdict => ({
      outcome: 'mismatch',
      reason: `${commitHash && commitHash !== commit ? `The recorded ${kind === 'well-known' ? 'artifact' : 'commit'} is gone. ` : ''}At ${commit.slice(0, 12)}, ${what}.`,
    });

    const found = group.flatMap((item) => {
      const { path, exclude = [] } = item.entry;
      const folder = places.get(path);
      if (!folder) item.verdict = mismatch(item.entry, `there is no skill in "${path}"`);
      const copies = folder ? [folder.path, ...folder.copies].filter((copy) => copy !== path) : [];
      return folder ? [[withoutExcluded({ ...folder, path, copies }, exclude), item] as const] : [];
    });
    const itemOf = new Map(found);
    const staging = this.contents.staging();
    for await (const { folder, revision, contents } of readSkills(source.tree, [...itemOf.keys()])) {
      job.signal.throwIfAborted();
      const item = itemOf.get(folder);
      if (!item) continue;
      const { branch = null, pin = null, exclude = [] } = item.entry;
      const [error, wanted] = [firstError(revision.diagnostics), sourceFingerprint(item.entry)];
      if (error) item.verdict = { outcome: 'failed', reason: describeDiagnostic(error) };
      else if (revision.fingerprint !== wanted)
        item.verdict = mismatch(
          item.entry,
          `its fingerprint is ${revision.fingerprint.slice(0, 12)}, not ${wanted.slice(0, 12)}`,
        );
      else {
        await staging.add(contents);
        const origin = { ...source.originOf(folder), exclude, ...((branch ?? pin) && { branch, pin }) };
        item.arrival = { revision, origin, notices: folder.diagnostics };
      }
    }
    await staging.finish();
  }
}

const failed = ({ message, hint }: HubError): Verdict => ({
  outcome: 'failed',
  reason: hint ? `${message} ${hint}` : message,
});
