import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type InstallRequest, type InstallResult, type SkillChoice } from '@skillhub/contract';
import { describeDiagnostic, firstError, ROOT, TimeSlicer, type Skill, type SkillFolder } from '@skillhub/core';
import { ContentStore } from '../skill/content-store';
import type { Admitted, Arrival, LibraryChange } from '../skill/library-change';
import { usableName } from '../skill/authoring';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { fromSource } from '../skill/step';
import { cleanOutcome, UpstreamMerger, type Taken } from '../skill/upstream-merger';
import { findDependencies, type ReadFolder } from './find-dependencies';
import { JobService, type JobControl } from './job.service';
import { pickOffered } from './pick-offered';
import { readSource, surveySource, type ReadableSource } from './read-source';
import { relate, sameRef } from './relate';
import { SourceService } from './source.service';

/** Up to this many skills are quicker to fetch by themselves than with the whole repository. */
export const FEW_SKILLS = 10;

export interface Offered {
  arrival: Arrival;
  choice: SkillChoice;
}

type Outcome = Omit<InstallResult, 'path' | 'copies'>;

/** Fetches a source and runs the pipeline as a job. All its skills go live in one transaction. */
@Singleton()
export class SkillInstallerService {
  @Inject() private sources!: SourceService;
  @Inject() private jobs!: JobService;
  @Inject() private contents!: ContentStore;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private merger!: UpstreamMerger;

  async install(request: InstallRequest, author: string): Promise<{ jobId: string; results?: InstallResult[] }> {
    const source = await this.sources.find(request);
    const choices = new Map(
      Object.entries(request.choices ?? {}).map(([path, choice]) => [
        path,
        { ...choice, alias: choice.alias && usableName(choice.alias) },
      ]),
    );
    const wanted = source.skill && !Array.isArray(request.skills) ? [source.skill] : request.skills;
    const few = Array.isArray(wanted) && wanted.length <= FEW_SKILLS;

    const { jobId, result } = this.jobs.startInstall(async (job) => {
      const arrivals = await source.use({ few, keep: false }, job, async (open) => {
        const survey = await surveySource(open);
        const asked = await this.stage(open, await choose(open, survey, wanted), choices, job);
        if (!request.withDependencies) return asked;
        const { byPath, elsewhere } = await findDependencies(open, survey.folders, asked, this.loader.catalogue, job);
        const lacking = new Set([...byPath.values()].flat().flatMap(({ path, installed }) => (installed ? [] : path)));
        const needed = elsewhere.filter(({ path }) => lacking.has(path));
        return [...asked, ...(await this.stage(open, needed, choices, job))];
      });
      job.seal();
      job.progress('save');
      const offered = arrivals.map(({ folder, ...arrival }) => {
        const choice = choices.get(folder.path);
        return { arrival, choice: { ...choice, onConflict: choice?.onConflict ?? request.onConflict } };
      });
      return this.registry.change(author, (change) => this.admitAll(change, offered));
    }, request.jobId);
    return request.wait === false ? { jobId } : { jobId, results: await result };
  }

  /** Adds skills whose bytes are stored to a change, and says in their order what became of each. */
  async admitAll(change: LibraryChange, offered: readonly Offered[]): Promise<InstallResult[]> {
    const results: InstallResult[] = [];
    // Two skills of one install never replace each other.
    const spokenFor = new Set(offered.flatMap(({ arrival }) => change.before.installedFrom(arrival.origin)));
    const slicer = new TimeSlicer();
    for (const { arrival, choice } of offered) {
      if (slicer.due) await slicer.pause();
      const { path, copies } = arrival.origin;
      results.push({ path, ...(await this.admit(change, arrival, spokenFor, choice)), copies });
    }
    return results;
  }

  /** Stores the bytes, and keeps only what describes them. */
  private async stage(
    source: ReadableSource,
    folders: SkillFolder[],
    choices: Map<string, SkillChoice>,
    job: JobControl,
  ) {
    const staging = this.contents.staging();
    const arrivals: (Arrival & ReadFolder)[] = [];
    for await (const { revision, contents, origin, folder } of readSource(
      source,
      folders,
      { catalogue: this.loader.catalogue, choices },
      job,
    )) {
      if (!firstError(revision.diagnostics)) await staging.add(contents);
      arrivals.push({ revision, origin, notices: folder.diagnostics, folder });
    }
    await staging.finish();
    return arrivals;
  }

  private async admit(
    change: LibraryChange,
    arrival: Arrival,
    spokenFor: Set<Skill>,
    { onConflict, alias }: SkillChoice,
  ): Promise<Outcome> {
    const { revision, origin } = arrival;
    const name = alias ?? revision.manifest.name;
    const error = firstError(revision.diagnostics);
    if (error) return { name, outcome: 'invalid', detail: 'invalid', reason: describeDiagnostic(error) };

    const holder = change.named(name);
    const related = relate(change.before, origin, revision.fingerprint, holder);
    const isFree = related && !change.skills.has(related.skill.id) && (related.own || !spokenFor.has(related.skill));
    const skill = isFree ? related.skill : undefined;
    if (!skill && !holder) return installed(change.add(name, arrival), alias ? 'renamed' : 'new');

    if (skill && related?.relation === 'same') {
      // If the edits made here are all that the other ref has, it becomes their base.
      if (related.own && skill.upstreamFingerprint !== revision.fingerprint) change.revise(skill, fromSource(arrival));
      else if (related.own && !sameRef(skill.origin, origin)) change.patch(skill, { origin });
      const reason = related.own
        ? 'It is already installed.'
        : `An identical skill is already installed, ${from(skill)}.`;
      if (skill.held) return installed(change.admitted(skill), 'same');
      return { name: skill.name, outcome: 'unchanged', detail: 'same', reason };
    }
    if (skill && related?.own && (related.relation === 'update' || onConflict === 'replace')) {
      const merged = await this.merger.merge(skill, arrival);
      if (!('conflicts' in merged))
        return installed(this.merger.takeMerged(change, skill, arrival, merged), cleanOutcome(skill));
      if (onConflict !== 'replace') return mergeConflict(this.merger.propose(change, skill, arrival, merged));
    }
    if (skill && onConflict === 'replace')
      return installed(await this.merger.replace(change, skill, arrival), 'replaced');
    if (onConflict === 'rename') return installed(change.add(change.freeName(name), arrival), 'renamed');
    const reason = `${related?.own ? 'This skill is installed at another ref' : 'Another skill has this name'}, ${from(holder)}. Keep both under another name${skill ? ', or replace it' : ''}.`;
    return { name, outcome: 'conflict', detail: 'name-taken', reason };
  }
}

async function choose(
  source: ReadableSource,
  { folders, scope }: { folders: SkillFolder[]; scope: string },
  wanted: InstallRequest['skills'],
): Promise<SkillFolder[]> {
  if (Array.isArray(wanted)) return pickOffered(source, folders, wanted);
  if (wanted === '*' || folders.length === 1) return folders;
  const pointedAt = folders.filter((folder) => folder.path === scope && scope !== ROOT);
  if (pointedAt.length) return pointedAt;
  const some = folders.slice(0, 10).map((folder) => folder.path);
  throw new HubError('PICK_SKILLS', `The source holds ${folders.length} skills.`, {
    hint: `Set "skills" to "*" for all, or to a list of names or paths, such as: ${some.join(', ')}.`,
  });
}

function installed({ skill: { name }, proposalId }: Admitted, detail: Outcome['detail']): Outcome {
  if (!proposalId) return { name, outcome: 'installed', detail };
  return {
    name,
    outcome: 'held',
    detail: 'findings',
    proposalId,
    reason: 'It has serious findings, and waits in the inbox for an admin.',
  };
}

const mergeConflict = ({ skill, paths, proposalId }: Taken): Outcome => ({
  name: skill.name,
  proposalId,
  outcome: 'conflict',
  detail: 'merge-conflict',
  reason: `The source's changes clash with edits made here, in ${paths.join(', ')}. Resolve that in the inbox, or replace the skill.`,
});

function from(skill: Skill | undefined): string {
  const { source, url, path, pin, branch } = skill?.origin ?? {};
  if (source === 'upload') return 'from an upload';
  return url ? `from "${path}" in ${url}${(pin ?? branch) ? ` at ${pin ?? branch}` : ''}` : 'written here';
}
