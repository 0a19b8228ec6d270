import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { Config, Singleton } from '@midwayjs/core';
import writeFileAtomic from 'write-file-atomic';
import { sha256, TimeSlicer, type Catalogue, type Skill } from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';

/** Writes `lock.json` and `origins/`. They follow from the database, so a failure here is logged and undoes nothing. */
@Singleton()
export class LockExporter {
  @Config('hub') private settings!: Settings;
  private behind = false;

  /** Mends whatever a crash or a person left different. */
  exportAll(catalogue: Catalogue): Promise<void> {
    return this.attempt(async () => {
      const text = this.lockText(catalogue);
      const current = existsSync(this.lockFile) && readFileSync(this.lockFile, 'utf8') === text;
      const present = new Set(readdirSync(this.originsFolder));
      const due = catalogue.skills.filter((skill) => !present.delete(originFile(skill.name)) || !current);
      await this.writeOrigins(
        [...present].filter((file) => file.endsWith('.json')),
        due,
      );
      if (!current) this.writeLock(text);
    });
  }

  async exportChange(before: Catalogue, after: Catalogue, changed: readonly Skill[]): Promise<void> {
    if (this.behind) return this.exportAll(after);
    const gone: string[] = [];
    const due = changed.filter((skill) => {
      const old = before.byId.get(skill.id);
      if (old && !old.trashed && (skill.trashed || skill.name !== old.name)) gone.push(originFile(old.name));
      return !skill.trashed && !(old && EXPORTED.every((field) => old[field] === skill[field]));
    });
    if (gone.length + due.length === 0) return;
    await this.attempt(async () => {
      await this.writeOrigins(gone, due);
      // Last, so that a lock file that is current vouches for the origins.
      this.writeLock(this.lockText(after));
    });
  }

  private async attempt(write: () => Promise<void>): Promise<void> {
    try {
      mkdirSync(this.originsFolder, { recursive: true });
      await write();
      this.behind = false;
    } catch (error) {
      this.behind = true;
      logFault('Writing the lock file', error);
    }
  }

  private async writeOrigins(gone: string[], due: readonly Skill[]): Promise<void> {
    const slicer = new TimeSlicer();
    for (const file of gone) {
      if (slicer.due) await slicer.pause();
      rmSync(join(this.originsFolder, file), { force: true });
    }
    for (const skill of due) {
      if (slicer.due) await slicer.pause();
      const origin = { version: 1, ...this.originOf(skill), installedAt: new Date(skill.installedAt).toISOString() };
      writeFileSync(join(this.originsFolder, originFile(skill.name)), toText(origin));
    }
  }

  private writeLock(text: string): void {
    writeFileAtomic.sync(this.lockFile, text, { fsync: false });
  }

  private lockText({ skills }: Catalogue): string {
    const entries = skills
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .map((skill) => {
        const { name, manifest, fingerprint, installedAt } = skill;
        return [name, { version: manifest.version, fingerprint, installedAt, ...this.originOf(skill) }] as const;
      });
    return toText({ version: 1, skills: Object.fromEntries(entries) });
  }

  private originOf({ origin: { source, url, branch, pin, path, commitHash, exclude } }: Skill) {
    // These files get committed, and a watched folder's absolute path means nothing on another machine.
    const portable = url && isAbsolute(url) ? relative(this.settings.home, url) : url;
    return {
      source,
      url: portable,
      branch,
      pin: pin ?? undefined,
      path,
      commitHash,
      exclude: exclude.length ? exclude : undefined,
    };
  }

  private get lockFile(): string {
    return join(this.settings.home, 'lock.json');
  }

  private get originsFolder(): string {
    return join(this.settings.home, 'origins');
  }
}

const EXPORTED = ['name', 'origin', 'fingerprint', 'trashed'] as const;

const toText = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** A name that is not fit for a file as it stands is scrubbed, and its digest keeps it apart from others. */
function originFile(name: string): string {
  const scrubbed = name.replace(/[^\p{L}\p{N}_.-]|^\./gu, '_');
  if (scrubbed === name && Buffer.byteLength(name) <= 240) return `${name}.json`;
  return `${[...scrubbed].slice(0, 50).join('')}~${sha256(name).slice(0, 12)}.json`;
}
