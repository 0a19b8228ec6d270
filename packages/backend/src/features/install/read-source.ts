import { HubError, type Discovery, type Origin, type SkillChoice } from '@skillhub/contract';
import {
  locateSkills,
  readSkills,
  tidyPath,
  withoutExcluded,
  type Catalogue,
  type ReadSkill,
  type SkillFolder,
  type SourceTree,
} from '@skillhub/core';
import type { JobControl } from './job.service';
import { excludedBefore } from './relate';

/** A repository or an upload, while it is open. */
export interface ReadableSource {
  tree: SourceTree;
  /** The part of the tree that the address meant. */
  scope: string;
  /** Null for an upload. */
  repository: string | null;
  originOf(folder: SkillFolder): Origin;
  describe(): Promise<Omit<Discovery, 'skills' | 'elsewhere' | 'gaps'>>;
}

/** One commit of a repository, or one artifact of a site, whose `commit` is its digest. */
export interface VersionedSource extends Pick<ReadableSource, 'tree' | 'originOf'> {
  commit: string;
}

/** The skills that the URL leads to. Having none is an error, unless submodules are offered in their place. */
export async function surveySource({ tree, scope, repository }: ReadableSource, offersSubmodules = false) {
  const survey = await locateSkills(tree, scope);
  const submodules = tree.entries.flatMap((entry) => (entry.kind === 'submodule' ? entry.path : []));
  if (survey.folders.length || (offersSubmodules && submodules.length)) return survey;
  if (repository === null)
    throw new HubError('NO_SKILLS', 'The upload has no SKILL.md.', {
      hint: 'A skill is a folder that holds a SKILL.md. An archive inside an upload is not opened, so upload each by itself.',
    });
  const where = survey.scope === '.' ? '' : ` under "${survey.scope}"`;
  throw new HubError('NO_SKILLS', `${repository} has no SKILL.md${where}.`, {
    hint: submodules.length
      ? `Its submodules are sources of their own: ${submodules.slice(0, 10).join(', ')}.`
      : 'A skill is a folder that holds a SKILL.md. Check the branch and the path.',
  });
}

/** Runs the folders through the pipeline with progress. What was excluded before stays so, unless chosen anew. */
export async function* readSource(
  source: ReadableSource,
  folders: SkillFolder[],
  known: { catalogue: Catalogue; choices: ReadonlyMap<string, SkillChoice> },
  job: JobControl,
): AsyncGenerator<ReadSkill & { origin: Origin }, void> {
  const exclusions = new Map<string, string[]>();
  const trimmed = folders.map((folder) => {
    const exclude =
      known.choices.get(folder.path)?.exclude?.map(tidyPath) ??
      excludedBefore(known.catalogue, source.originOf(folder));
    exclusions.set(folder.path, exclude);
    return withoutExcluded(folder, exclude);
  });

  let done = 0;
  for await (const skill of readSkills(source.tree, trimmed)) {
    job.signal.throwIfAborted();
    yield { ...skill, origin: { ...source.originOf(skill.folder), exclude: exclusions.get(skill.folder.path) ?? [] } };
    job.progress('read', ++done / folders.length);
  }
}
