import { linkSync, lstatSync, mkdirSync, rmSync, utimesSync, writeFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { SkillFile } from '@skillhub/contract';
import { asRunnable, isShellScript } from './as-runnable';

/** Every copy carries this time, so one that was edited on disk shows. Zip files can hold it. */
const STAMP = new Date('2020-01-01T00:00:00Z');

export const look = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

export const isIntact = (stats: Stats | undefined): boolean => stats?.mtimeMs === STAMP.getTime();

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
    if (!isIntact(stats) || (stats?.nlink ?? 0) >= 1000) {
      const { bytes, hasShebang } = asRunnable(file.path, await this.read(file));
      if (look(source)) rmSync(source);
      // Writable, so that a copy of a template can be edited. The mount is what is read-only.
      writeFileSync(source, bytes, {
        mode: file.executable || hasShebang ? 0o755 : 0o644,
      });
      utimesSync(source, STAMP, STAMP);
    }
    linkSync(source, target);
  }

  /** Call it after removing what `place` made. */
  release(file: SkillFile): void {
    if (look(this.pathOf(file))?.nlink === 1) rmSync(this.pathOf(file));
  }

  private pathOf({ path, sha256, executable }: SkillFile): string {
    return join(this.folder, `${sha256}${executable ? 'x' : ''}${isShellScript(path) ? '.sh' : ''}`);
  }
}
