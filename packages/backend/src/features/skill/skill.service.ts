import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type SkillDetail, type SkillFilter, type SkillMeta, type SkillStatus } from '@skillhub/contract';
import {
  ENTRY_FILE,
  entryAmong,
  graphOf,
  nameKey,
  parseTree,
  ROOT,
  skillBody,
  tidyPath,
  type Skill,
} from '@skillhub/core';
import { ContentStore } from './content-store';
import { SkillLoaderService } from './skill-loader.service';
import { SkillRegistryService } from './skill-registry.service';
import { VettingReports } from './vetting-reports';

/** What people see of the library, and its switches. */
@Singleton()
export class SkillService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private contents!: ContentStore;
  @Inject() private reports!: VettingReports;

  list(filter: SkillFilter): SkillMeta[] {
    const words = nameKey(filter.keyWord ?? '')
      .split(/\s+/)
      .filter(Boolean);
    const facets = (['status', 'state', 'source', 'skillType'] as const)
      .map((facet) => ({ facet, values: [filter[facet] ?? []].flat() }))
      .filter(({ values }) => values.length);
    return this.loader.catalogue.skills
      .map((skill) => this.loader.meta(skill))
      .filter((meta) => {
        if (!facets.every(({ facet, values }) => values.includes(meta[facet]))) return false;
        const text = words.length ? nameKey([meta.name, meta.label, meta.description, ...meta.tags].join('\n')) : '';
        return words.every((word) => text.includes(word));
      });
  }

  withId(id: number): Skill {
    const skill = this.loader.catalogue.byId.get(id);
    if (!skill || skill.trashed) throw new HubError('SKILL_NOT_FOUND', `There is no skill with id ${id}.`);
    return skill;
  }

  async detail(id: number): Promise<SkillDetail> {
    const { catalogue } = this.loader;
    const skill = this.withId(id);
    const files = await this.loader.files(skill);
    const entry = entryAmong(files);
    const stateOf = (dependency?: Skill) => (!dependency ? 'missing' : dependency.status ? 'on' : 'off');
    return {
      ...this.loader.meta(skill),
      manifest: skill.manifest,
      frontmatter: parseTree(skill.name, await this.contents.load(entry ? [entry] : [])).frontmatter,
      origin: skill.origin,
      entry: entry?.path ?? ENTRY_FILE,
      files,
      vetting: await this.reports.of(await this.contents.revision(skill.id, skill.revision)),
      edited: skill.fingerprint !== skill.upstreamFingerprint,
      dependencies: graphOf(catalogue)
        .dependenciesOf(skill)
        .map(({ name, skill }) => ({ name, state: stateOf(skill) })),
      updateTime: new Date(skill.updateTime).toISOString(),
    };
  }

  /** The body without frontmatter, or the whole text of the file at `typedPath`. */
  async content(name: string, typedPath = '') {
    const skill = this.loader.named(name);
    const [files, path] = [await this.loader.files(skill), tidyPath(typedPath)];
    const file =
      files.find((file) => file.path === typedPath || file.path === path) ??
      ([ROOT, ENTRY_FILE].includes(path) ? entryAmong(files) : undefined);
    if (!file) throw new HubError('FILE_NOT_FOUND', `"${skill.name}" has no file "${typedPath || ENTRY_FILE}".`);
    const text = await this.loader.text(file);
    if (text === undefined)
      throw new HubError(
        'NOT_TEXT',
        `${file.path} is binary, or text that is not UTF-8 or UTF-16 (${file.size} bytes).`,
      );
    return { name: skill.name, content: path === ROOT ? skillBody(text) : text, revision: skill.revision };
  }

  setStatus(names: string[], status: SkillStatus, author: string): Promise<void> {
    return this.registry.change(author, (change) => {
      for (const name of names) change.patch(this.loader.named(name), { status });
    });
  }
}
