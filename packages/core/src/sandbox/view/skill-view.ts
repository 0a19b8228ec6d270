import { lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Mutex } from 'async-mutex';
import type { SkillFile } from '@skillhub/contract';
import type { AgentProfile } from '../../access/decide-access';
import type { Catalogue } from '../../library/catalogue';
import type { Skill } from '../../library/skill';
import { TimeSlicer } from '../../time-slicer';
import { foldersAbove } from '../../tree/paths';
import { PACKAGES, packageFolder, PLUGINS, skillFolder, SKILLS } from '../layout';
import type { Mount } from '../sandbox';
import { isIntact, type FilePool } from './file-pool';
import { linkTree } from './link-tree';
import { planView, type Part } from './plan-view';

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
  private readonly made = new Map<string, { key: string; files: SkillFile[] }>();
  private readonly changes = new Mutex();
  private shown: { agent: AgentProfile; catalogue: Catalogue } | undefined;

  constructor(
    private readonly folder: string,
    private readonly sources: ViewSources,
  ) {}

  /** Makes it hold what the agent may use, and nothing else. The `suspects` among its paths are checked for edits on disk. */
  show(agent: AgentProfile, catalogue: Catalogue, suspects: readonly string[] = []): Promise<void> {
    return this.changes.runExclusive(async () => {
      const edited = suspects.filter((path) =>
        this.made.get(path)?.files.some((file) => !isIntact(join(this.folder, path, file.path), file)),
      );
      if (!edited.length && this.shown?.agent === agent && this.shown.catalogue === catalogue) return;
      this.shown = undefined;
      const parts = planView(agent, catalogue);
      for (const [path, { key }] of this.made)
        if (parts.get(path)?.key !== key || edited.includes(path)) await this.remove(path);
      for (const path of SHARED) mkdirSync(join(this.folder, path), { recursive: true });
      const slicer = new TimeSlicer();
      for (const [path, part] of parts) {
        if (this.made.has(path)) continue;
        if (slicer.due) await slicer.pause();
        await this.make(path, part, slicer).catch(async (error: unknown) => {
          this.sources.onFault(path, error);
          await this.remove(path);
        });
      }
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
      for (const path of this.made.keys()) await this.remove(path);
    });
  }

  private async make(path: string, part: Part, slicer: TimeSlicer): Promise<void> {
    const target = join(this.folder, path);
    const files = part.kind === 'skill' ? await this.sources.files(part.skill) : [];
    this.made.set(path, { key: part.key, files });
    if (part.kind === 'packages') return linkTree(part.from, target, slicer);
    if (part.kind === 'link') {
      // Links that lay below it may have left their folders.
      if (exists(target)) await rm(target, { recursive: true });
      return link(part.target, target);
    }
    for (const folder of new Set(files.map((file) => dirname(file.path))))
      mkdirSync(join(target, folder), { recursive: true });
    for (const file of files) {
      if (slicer.due) await slicer.pause();
      await this.sources.pool.place(file, join(target, file.path));
    }
    // Outer ones first. One that would lie below another is left out, since making it would follow that one on the host.
    const linked = new Set<string>();
    for (const { path: inner, target: to } of part.links.toSorted((a, b) => a.path.length - b.path.length)) {
      if (foldersAbove(inner).some((above) => linked.has(above)) || exists(join(target, inner))) continue;
      link(to, join(target, inner));
      linked.add(inner);
    }
  }

  private async remove(path: string): Promise<void> {
    await rm(join(this.folder, path), { recursive: true, force: true });
    for (const file of this.made.get(path)?.files ?? []) this.sources.pool.release(file);
    this.made.delete(path);
  }
}

const exists = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function link(target: string, path: string): void {
  // Windows lets only administrators make links.
  if (process.platform === 'win32') return;
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}
