import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { Config, Singleton } from '@midwayjs/core';
import writeFileAtomic from 'write-file-atomic';
import type { LockEntry } from '@skillhub/contract';
import { fileSafeName, sha256, TimeSlicer, type Catalogue, type Skill } from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { parseLock, unknownEntries } from './lock-file';

/**
 * Writes `lock.json` and `origins/`. They follow from the database, so a failure here is logged and undoes nothing.
 * A lock file may come from version control, so an entry that this library has never had stays until it is restored.
 */
@Singleton()
export class LockExporter {
  @Config('hub') private settings!: Settings;
  private behind = false;
  private unrestored = new Map<string, LockEntry>();
  /** Of the lock file as we last left it. */
  private stamp: string | undefined;

  /** Mends whatever a crash or a person left different. */
  exportAll(catalogue: Catalogue): Promise<void> {
    return this.attempt(async () => {
      const found = existsSync(this.lockFile) ? readFileSync(this.lockFile, 'utf8') : undefined;
      let text = this.lockText(catalogue);
      // The usual case, which needs no parsing.
      if (found === text) this.stamp = this.currentStamp();
      else {
        this.noteUnrestored(catalogue);
        text = this.lockText(catalogue);
      }
      const current = found === text;
      const present = new Set(readdirSync(this.originsFolder));
      for (const name of this.unrestored.keys()) present.delete(originFile(name));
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
      this.noteUnrestored(after);
      // Last, so that a lock file that is current vouches for the origins.
      this.writeLock(this.lockText(after));
    });
  }

  /** How many skills of the lock file `skillhub restore` could fetch. */
  get restorable(): number {
    return [...this.unrestored.values()].filter(({ commitHash }) => commitHash).length;
  }

  private noteUnrestored(catalogue: Catalogue): void {
    const stamp = this.currentStamp();
    this.unrestored = unknownEntries(stamp === this.stamp ? this.unrestored : this.readEntries(), catalogue);
    this.stamp = stamp;
  }

  private readEntries(): [string, LockEntry][] {
    if (!existsSync(this.lockFile)) return [];
    const bytes = readFileSync(this.lockFile);
    try {
      return Object.entries(parseLock(bytes).skills);
    } catch (error) {
      const copy = join(this.settings.home, `lock.unreadable-${sha256(bytes).slice(0, 8)}.json`);
      writeFileSync(copy, bytes);
      console.warn(`The lock file cannot be read, and is kept as ${copy}. ${(error as Error).message}`);
      return [];
    }
  }

  private currentStamp(): string {
    const stats = statSync(this.lockFile, { throwIfNoEntry: false });
    return `${stats?.ino}:${stats?.size}:${stats?.mtimeMs}`;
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
    this.stamp = this.currentStamp();
  }

  private lockText({ skills }: Catalogue): string {
    const entries = skills.map((skill): [string, LockEntry] => {
      const { name, manifest, fingerprint, installedAt } = skill;
      const upstreamFingerprint = skill.upstreamFingerprint === fingerprint ? undefined : skill.upstreamFingerprint;
      return [
        name,
        { version: manifest.version, fingerprint, upstreamFingerprint, installedAt, ...this.originOf(skill) },
      ];
    });
    const sorted = [...entries, ...this.unrestored].sort(([a], [b]) => (a < b ? -1 : 1));
    return toText({ version: 1, skills: Object.fromEntries(sorted) });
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

const EXPORTED = ['name', 'origin', 'fingerprint', 'upstreamFingerprint', 'trashed'] as const;

const toText = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

const originFile = (name: string) => `${fileSafeName(name)}.json`;
