import { mkdirSync, readdirSync, rmdirSync, rmSync, symlinkSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SkillFile } from '@skillhub/contract';
import type { TimeSlicer } from '../../time-slicer';
import { foldersAbove, ROOT } from '../../tree/paths';
import { isIntact, look, type FilePool } from './file-pool';

export interface Link {
  path: string;
  target: string;
}

const identity = ({ path, sha256, executable }: SkillFile) => `${sha256} ${executable} ${path}`;

/** One skill's folder. What an update leaves alone stays in place, since a command may be using it. */
export class SkillCopy {
  private files: SkillFile[] = [];
  private readonly links = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly pool: FilePool,
  ) {}

  get wasEdited(): boolean {
    return this.files.some((file) => !isIntact(look(join(this.folder, file.path))));
  }

  async update(files: readonly SkillFile[], links: readonly Link[], slicer: TimeSlicer): Promise<void> {
    // Links go first and come back last: a write below one would follow it on the host.
    for (const path of this.links) this.unlink(path);
    this.links.clear();
    const [had, wanted] = [new Set(this.files.map(identity)), new Set(files.map(identity))];
    for (const file of this.files.filter((old) => !wanted.has(identity(old)))) {
      this.unlink(file.path);
      this.pool.release(file);
    }
    this.files = [...files];
    const added = files.filter((file) => !had.has(identity(file)));
    for (const folder of new Set(added.map((file) => dirname(file.path))))
      mkdirSync(join(this.folder, folder), { recursive: true });
    for (const file of added) {
      if (slicer.due) await slicer.pause();
      await this.pool.place(file, join(this.folder, file.path));
    }
    const paths = new Set(links.length ? files.map((file) => file.path) : []);
    for (const { path, target } of links.toSorted((a, b) => a.path.length - b.path.length)) {
      if (
        foldersAbove(path).some((above) => this.links.has(above) || paths.has(above)) ||
        look(join(this.folder, path))
      )
        continue;
      makeLink(target, join(this.folder, path));
      this.links.add(path);
    }
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
    for (const file of this.files) this.pool.release(file);
  }

  /** With the folders that it leaves empty. */
  private unlink(path: string): void {
    if (!look(join(this.folder, path))) return;
    unlinkSync(join(this.folder, path));
    for (const above of foldersAbove(path)) {
      if (above === ROOT || readdirSync(join(this.folder, above)).length) break;
      rmdirSync(join(this.folder, above));
    }
  }
}

export function makeLink(target: string, path: string): void {
  // Windows lets only administrators make links.
  if (process.platform === 'win32') return;
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}
