import { mkdirSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Mutex } from 'async-mutex';
import type { SkillFile } from '@skillhub/contract';
import type { AgentProfile } from '../../access/decide-access';
import type { Catalogue } from '../../library/catalogue';
import type { Skill } from '../../library/skill';
import { TimeSlicer } from '../../time-slicer';
import { PACKAGES, packageFolder, PLUGINS, skillFolder, SKILLS } from '../layout';
import type { Mount } from '../sandbox';
import type { FilePool } from './file-pool';
import { linkTree } from './link-tree';
import { planView, type Part } from './plan-view';
import { makeLink, SkillCopy } from './skill-copy';

export interface ViewSources {
  pool: FilePool;
  files(skill: Skill): Promise<SkillFile[]>;
  /** The part is left out, and tried again at the next change. */
  onFault(path: string, error: unknown): void;
}

const SHARED = [SKILLS, PLUGINS, PACKAGES];

/**
 * A folder with copies of one agent's skills and their packages, kept up to date part by part.
 * A mount for each skill would cost a command seconds; this costs three, however many skills there are.
 */
export class SkillView {
  private readonly made = new Map<string, { part: Part; copy?: SkillCopy }>();
  private readonly changes = new Mutex();
  private shown: { agent: AgentProfile; catalogue: Catalogue } | undefined;

  constructor(
    private readonly folder: string,
    private readonly sources: ViewSources,
  ) {}

  /** Makes it hold what the agent may use, and nothing else. The `suspects` among its paths are checked for edits on disk. */
  show(agent: AgentProfile, catalogue: Catalogue, suspects: readonly string[] = []): Promise<void> {
    return this.changes.runExclusive(async () => {
      const edited = suspects.filter((path) => this.made.get(path)?.copy?.wasEdited);
      if (!edited.length && this.shown?.agent === agent && this.shown.catalogue === catalogue) return;
      this.shown = undefined;
      for (const path of edited) await this.remove(path);
      await this.become(planView(agent, catalogue));
      this.shown = { agent, catalogue };
    });
  }

  /** Of the skills that only a person may start, a command gets just those that one has. */
  mounts(invoked: readonly Skill[]): Mount[] {
    const own = invoked
      .flatMap((skill) => [skillFolder(skill), packageFolder(skill)])
      .filter((path) => this.made.has(path));
    return [...SHARED, ...own].map((to) => ({ from: join(this.folder, to), to }));
  }

  clear(): Promise<void> {
    return this.changes.runExclusive(async () => {
      this.shown = undefined;
      await this.become(new Map());
    });
  }

  private async become(parts: ReadonlyMap<string, Part>): Promise<void> {
    const slicer = new TimeSlicer();
    for (const [path, { part }] of this.made) {
      const next = parts.get(path);
      if (
        next?.key === part.key ||
        (next?.kind === 'skill' && part.kind === 'skill' && next.skill.id === part.skill.id)
      )
        continue;
      if (slicer.due) await slicer.pause();
      await this.remove(path);
    }
    for (const path of SHARED) mkdirSync(join(this.folder, path), { recursive: true });
    for (const [path, part] of parts) {
      if (this.made.get(path)?.part.key === part.key) continue;
      if (slicer.due) await slicer.pause();
      await this.make(path, part, slicer).catch(async (error: unknown) => {
        this.sources.onFault(path, error);
        await this.remove(path);
      });
    }
  }

  private async make(path: string, part: Part, slicer: TimeSlicer): Promise<void> {
    const target = join(this.folder, path);
    if (part.kind === 'skill') {
      const copy = this.made.get(path)?.copy ?? new SkillCopy(target, this.sources.pool);
      this.made.set(path, { part, copy });
      return copy.update(await this.sources.files(part.skill), part.links, slicer);
    }
    this.made.set(path, { part });
    if (part.kind === 'packages') return linkTree(part.from, target, slicer);
    // Links that lay below it may have left their folders.
    rmSync(target, { recursive: true, force: true });
    makeLink(part.target, target);
  }

  private async remove(path: string): Promise<void> {
    const { part, copy } = this.made.get(path) ?? {};
    if (copy) copy.remove();
    // Packages can be very many files.
    else if (part?.kind === 'packages') await rm(join(this.folder, path), { recursive: true, force: true });
    else rmSync(join(this.folder, path), { recursive: true, force: true });
    this.made.delete(path);
  }
}
