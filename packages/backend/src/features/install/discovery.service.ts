import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type DiscoveredSkill, type Discovery, type Origin, type SourceRequest } from '@skillhub/contract';
import {
  chooseInstallers,
  decodeText,
  entryAmong,
  firstError,
  listGaps,
  nameKey,
  namesOthers,
  pickFolders,
  readSkills,
  skillBody,
  wantsFor,
  type Catalogue,
  type ReadSkill,
  type SkillFolder,
} from '@skillhub/core';
import { AgentService } from '../agent/agent.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { fromSource } from '../skill/step';
import { ifAdded, ifStepped } from '../skill/trial';
import { UpstreamMerger } from '../skill/upstream-merger';
import { declaredBy, findDependencies, type ReadFolder } from './find-dependencies';
import { forecastReach, type Prospect } from './forecast-reach';
import { JobService, type JobControl } from './job.service';
import { pickOffered } from './pick-offered';
import { readSource, surveySource, type ReadableSource } from './read-source';
import { describeRelation, relate, type Relation } from './relate';
import { SourceService } from './source.service';

/** Shows what a source holds, through the same pipeline as an install. Changes nothing. */
@Singleton()
export class DiscoveryService {
  @Inject() private sources!: SourceService;
  @Inject() private jobs!: JobService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private merger!: UpstreamMerger;
  @Inject() private agents!: AgentService;

  discover(request: SourceRequest): Promise<Discovery> {
    return this.look(request, async (source, job, named) => {
      const { folders, diagnostics } = await surveySource(source, true);
      const { catalogue } = this.loader;
      const shown = named ? await pickFolders(source.tree, folders, [named]) : folders;
      const found: (Prospect & ReadFolder)[] = [];
      const read = async (some: SkillFolder[]) => {
        for await (const skill of readSource(source, some, { catalogue, choices: new Map() }, job)) {
          const revision = await declaredBy(source, skill);
          found.push({
            folder: skill.folder,
            revision,
            ...(await this.prospect({ ...skill, revision }, catalogue, found.length)),
          });
        }
      };
      await read(shown);
      const { byPath, elsewhere } = await findDependencies(source, folders, found, catalogue, job);
      if (elsewhere.length) await read(elsewhere);
      const all = found.map(({ described }) => described);
      for (const skill of all) skill.dependencies = byPath.get(skill.path) ?? [];
      const agents = this.agents.all;
      await forecastReach(found, catalogue, agents);

      const skills = all.slice(0, shown.length);
      suggest(skills);
      const about = await source.describe();
      return {
        ...about,
        skills,
        elsewhere: all.slice(shown.length),
        gaps: listGaps(catalogue, agents),
        diagnostics: [...about.diagnostics, ...diagnostics],
      };
    });
  }

  preview(request: SourceRequest & { path: string }) {
    return this.look(request, async (source) => {
      const picked = await pickOffered(source, (await surveySource(source)).folders, [request.path]);
      for await (const { revision, contents, listing } of readSkills(source.tree, picked)) {
        const entry = contents.get(entryAmong(revision.files)?.sha256 ?? '');
        return { content: skillBody((entry && decodeText(entry)) ?? ''), files: listing };
      }
      throw new HubError('SKILL_NOT_FOUND', `The source has no skill "${request.path}".`);
    });
  }

  /** What installing one skill by itself would do. */
  async foresee(read: ReadSkill & { origin: Origin }) {
    const { catalogue } = this.loader;
    const prospect = await this.prospect(read, catalogue, 0);
    await forecastReach([prospect], catalogue, this.agents.all);
    return { offer: prospect.described, gaps: listGaps(catalogue, this.agents.all) };
  }

  private async prospect(
    read: ReadSkill & { origin: Origin },
    catalogue: Catalogue,
    serial: number,
  ): Promise<Prospect> {
    const { revision, origin } = read;
    const { manifest } = revision;
    const { name } = manifest;
    const related = relate(catalogue, origin, revision.fingerprint, catalogue.named(name));
    const [described, arrival] = [describe(read, related), { revision, origin, notices: [] }];
    const added = () => ifAdded(catalogue, name, arrival, serial);
    if (!related) {
      const isApart = !namesOthers({ manifest }) && wantsFor(catalogue, { name, manifest, origin }).length === 0;
      return { described, taken: added, isApart };
    }
    if (related.relation === 'same') return { described };
    const replacing = ifStepped(catalogue, related.skill, fromSource(arrival));
    if (related.relation === 'conflict') return { described, taken: added, replacing };

    const { step, clashes } = await this.merger.foresee(related.skill, arrival, treeOf(read));
    return {
      described,
      taken: () => ifStepped(catalogue, related.skill, step),
      replacing: clashes ? replacing : undefined,
    };
  }

  private async look<Result>(
    request: SourceRequest,
    work: (source: ReadableSource, job: JobControl, named: string | undefined) => Promise<Result>,
  ): Promise<Result> {
    const source = await this.sources.find(request);
    const run = (job: JobControl) =>
      source.use({ few: false, keep: true }, job, (open) => work(open, job, source.skill));
    return this.jobs.start(run, request.jobId).result;
  }
}

const treeOf = ({ revision, contents }: ReadSkill) =>
  revision.files.map((file) => ({ ...file, bytes: contents.get(file.sha256) ?? Buffer.of() }));

function describe({ folder, revision, listing }: ReadSkill, related: Relation | undefined): DiscoveredSkill {
  const { name, description, emoji } = revision.manifest;
  const entry = entryAmong(listing);
  const parts = new Map<string, DiscoveredSkill['parts'][number]>();
  for (const file of listing.filter((file) => file !== entry)) {
    const top = file.path.split('/', 1).join();
    const { fileCount = 0, size = 0 } = parts.get(top) ?? {};
    parts.set(top, { name: top, fileCount: fileCount + 1, size: size + file.size });
  }
  return {
    path: folder.path,
    name,
    description,
    emoji,
    copies: folder.copies,
    diagnostics: [...revision.diagnostics, ...folder.diagnostics],
    vetting: revision.vetting,
    packages: chooseInstallers(revision.manifest),
    valid: !firstError(revision.diagnostics),
    role: folder.role,
    suggested: false,
    nested: folder.nested,
    dependencies: [],
    widening: [],
    fileCount: listing.length,
    size: listing.reduce((sum, file) => sum + file.size, 0),
    parts: [...parts.values()],
    existing: describeRelation(related),
  };
}

/** Ticks the first of each name among the best kind there is, so that a repository of only mirrors still offers them. */
function suggest(skills: DiscoveredSkill[]): void {
  const bestRole = skills.find((skill) => skill.valid)?.role;
  const seen = new Set<string>();
  for (const skill of skills.filter((skill) => skill.valid && skill.role === bestRole)) {
    skill.suggested = !seen.has(nameKey(skill.name));
    seen.add(nameKey(skill.name));
  }
}
