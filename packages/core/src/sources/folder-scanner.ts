import { lstatSync, readdirSync, readFileSync, readlinkSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { HubError, LIMITS } from '@skillhub/contract';
import { sha256 } from '../tree/fingerprint';
import { childOf, isEntryName, ROOT } from '../tree/paths';
import type { SourceTree, TreeEntry } from '../tree/source-tree';
import { TimeSlicer } from '../time-slicer';

/** What tools and editors leave in a folder that someone works in. */
export const isWorkingLitter = (name: string): boolean =>
  /^(?:\.git|\.skillhub|node_modules|\.venv|__pycache__)$|^\.#|\.sw[po]$|~$/.test(name);

/** They hold a person's secrets, which git would have ignored too. */
export const isEnvFile = (name: string): boolean => /^\.env(?:rc|\.(?!example$|sample$|template$).+)?$/.test(name);

/** By path: the file's stamp when it was last hashed, and the digest. */
export type DigestCache = Map<string, [stamp: string, sha256: string]>;

/** Lists a folder on disk as a tree whose ids are SHA-256 digests. Only files whose stamp changed are hashed. */
export class FolderScanner {
  private readonly entries: TreeEntry[] = [];
  private readonly contents = new Map<string, { size: number; read: () => Buffer }>();
  private readonly slicer = new TimeSlicer();
  /** Of the files that this scan saw, for the next. */
  readonly digests: DigestCache = new Map();
  /** Skill folders outside the root that a link brings in. */
  readonly linkedFolders: string[] = [];

  constructor(
    private readonly root: string,
    private readonly known: DigestCache,
  ) {}

  async scan(): Promise<SourceTree> {
    await this.walk(ROOT, false);
    const { contents } = this;
    return {
      name: basename(this.root),
      entries: this.entries,
      measure: async (ids) => new Map(ids.map((id) => [id, contents.get(id)?.size ?? 0])),
      async *read(ids) {
        for (const id of ids) yield contents.get(id)?.read() ?? Buffer.alloc(0);
      },
    };
  }

  private async walk(folder: string, inSkill: boolean): Promise<void> {
    const names = readdirSync(join(this.root, folder)).filter((name) => !isWorkingLitter(name));
    inSkill ||= names.some(isEntryName);
    for (const name of names) {
      if (this.slicer.due) await this.slicer.pause();
      if (this.entries.length > LIMITS.sourceFiles)
        throw new HubError(
          'TOO_LARGE',
          `${this.root} holds more than ${LIMITS.sourceFiles} files, which is the limit.`,
        );
      const path = childOf(folder, name);
      const file = join(this.root, path);
      try {
        const stats = lstatSync(file);
        if (isEnvFile(name) && !stats.isDirectory())
          this.entries.push({ path, kind: 'secret', executable: false, id: '' });
        else if (stats.isFile()) this.addFile(path, file, stats);
        else if (stats.isDirectory()) await this.walk(path, inSkill);
        else if (stats.isSymbolicLink() && !inSkill && isLinkedIn(file, folder)) await this.walkLinked(path, file);
        else if (stats.isSymbolicLink()) this.addLink(path, file);
      } catch (error) {
        if (error instanceof HubError) throw error;
        this.entries.push({ path, kind: 'unreadable', executable: false, id: '' });
      }
    }
  }

  /** Linking a skill's folder into the watched one is how people keep it elsewhere, so that link is followed. */
  private async walkLinked(path: string, file: string): Promise<void> {
    this.linkedFolders.push(file + sep);
    await this.walk(path, false);
  }

  private addFile(path: string, file: string, stats: Stats): void {
    const stamp = `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}:${stats.ino}`;
    const [knownStamp, knownId = ''] = this.known.get(path) ?? [];
    const id = stamp === knownStamp ? knownId : sha256(stats.size > LIMITS.fileBytes ? stamp : readFileSync(file));
    // Clocks are coarse: a file written just now could change again and keep its stamp.
    if (Date.now() - stats.ctimeMs > 50) this.digests.set(path, [stamp, id]);
    this.contents.set(id, { size: stats.size, read: () => readFileSync(file) });
    this.entries.push({ path, kind: 'file', executable: (stats.mode & 0o100) !== 0, id });
  }

  private addLink(path: string, file: string): void {
    const target = readlinkSync(file);
    const bytes = Buffer.from((isAbsolute(target) ? relative(dirname(file), target) : target).replaceAll(sep, '/'));
    const id = sha256(bytes);
    this.contents.set(id, { size: bytes.length, read: () => bytes });
    this.entries.push({ path, kind: 'link', executable: false, id });
  }
}

/** A link in the root itself may lead to any folder. A deeper one came with something, and only leads to a skill. */
function isLinkedIn(link: string, folder: string): boolean {
  try {
    return statSync(link).isDirectory() && (folder === ROOT || readdirSync(link).some(isEntryName));
  } catch {
    return false; // It dangles or loops, which link resolution reports.
  }
}
