import { linkSync, lstatSync, mkdirSync, rmSync, utimesSync, writeFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { SkillFile } from '@skillhub/contract';

/** Every copy carries this time, so one that was edited on disk shows. Zip files can hold it. */
const STAMP = new Date('2020-01-01T00:00:00Z');

const look = (path: string) => lstatSync(path, { throwIfNoEntry: false });

const matches = (stats: Stats | undefined, file: SkillFile) =>
  stats?.size === file.size && stats.mtimeMs === STAMP.getTime();

export const isIntact = (path: string, file: SkillFile): boolean => matches(look(path), file);

/** Skills' files on disk, each once however many agents have it. */
export class FilePool {
  constructor(
    private readonly folder: string,
    /** Gives only bytes that match the file's digest. */
    private readonly read: (file: SkillFile) => Promise<Buffer>,
  ) {
    mkdirSync(folder, { recursive: true });
  }

  async place(file: SkillFile, target: string): Promise<void> {
    const source = this.pathOf(file);
    const stats = look(source);
    // Disks allow a file only so many links; NTFS has the fewest, 1,023.
    if (!matches(stats, file) || (stats?.nlink ?? 0) >= 1000) {
      const bytes = await this.read(file);
      if (look(source)) rmSync(source);
      // Writable, so that a copy of a template can be edited. The mount is what is read-only.
      writeFileSync(source, bytes, {
        mode: file.executable || bytes.toString('latin1', 0, 2) === '#!' ? 0o755 : 0o644,
      });
      utimesSync(source, STAMP, STAMP);
    }
    linkSync(source, target);
  }

  /** Call it after removing what `place` made. */
  release(file: SkillFile): void {
    if (look(this.pathOf(file))?.nlink === 1) rmSync(this.pathOf(file));
  }

  private pathOf({ sha256, executable }: SkillFile): string {
    return join(this.folder, executable ? `${sha256}x` : sha256);
  }
}
