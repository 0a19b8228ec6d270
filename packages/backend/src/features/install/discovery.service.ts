import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type DiscoveredSkill, type Discovery, type Origin, type SourceRequest } from '@skillhub/contract';
import {
  chooseInstallers,
  decodeText,
  entryAmong,
  firstError,
  nameKey,
  pickFolders,
  readSkills,
  skillBody,
  type Catalogue,
  type ReadSkill,
} from '@skillhub/core';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { JobService, type JobControl } from './job.service';
import { readSource, surveySource, type ReadableSource } from './read-source';
import { relate } from './relate';
import { SourceService } from './source.service';

/** Shows what a source holds, through the same pipeline as an install. Changes nothing. */
@Singleton()
export class DiscoveryService {
  @Inject() private sources!: SourceService;
  @Inject() private jobs!: JobService;
  @Inject() private loader!: SkillLoaderService;

  discover(request: SourceRequest): Promise<Discovery> {
    return this.look(request, async (source, job, named) => {
      const { folders, diagnostics } = await surveySource(source, true);
      const { catalogue } = this.loader;
      const skills: DiscoveredSkill[] = [];
      const shown = named ? await pickFolders(source.tree, folders, [named]) : folders;
      for await (const skill of readSource(source, shown, { catalogue, choices: new Map() }, job))
        skills.push(describe(skill, catalogue));
      suggest(skills);
      const about = await source.describe();
      return { ...about, skills, diagnostics: [...about.diagnostics, ...diagnostics] };
    });
  }

  preview(request: SourceRequest & { path: string }) {
    return this.look(request, async (source) => {
      const picked = await pickFolders(source.tree, (await surveySource(source)).folders, [request.path]);
      for await (const { revision, contents, listing } of readSkills(source.tree, picked)) {
        const entry = contents.get(entryAmong(revision.files)?.sha256 ?? '');
        return { content: skillBody((entry && decodeText(entry)) ?? ''), files: listing };
      }
      throw new HubError('SKILL_NOT_FOUND', `The source has no skill "${request.path}".`);
    });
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

function describe(
  { folder, revision, listing, origin }: ReadSkill & { origin: Origin },
  catalogue: Catalogue,
): DiscoveredSkill {
  const { name, description, emoji } = revision.manifest;
  const related = relate(catalogue, origin, revision.fingerprint, catalogue.named(name));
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
    fileCount: listing.length,
    size: listing.reduce((sum, file) => sum + file.size, 0),
    parts: [...parts.values()],
    existing: related
      ? {
          name: related.skill.name,
          relation: related.relation,
          source: related.skill.origin.source,
          sourceUrl: related.skill.origin.url,
        }
      : null,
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
