import { randomUUID } from 'node:crypto';
import { createWriteStream, mkdirSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { HubError, LIMITS, type WorkspaceFile } from '@skillhub/contract';
import { KeyedLock } from '../keyed-lock';
import { mebibytes } from '../mebibytes';
import { locate } from './locate';
import { measureFolders } from './measure-folders';
import { removeFolder } from './remove-folder';
import { walkFolder } from './walk-folder';

export interface WorkspacePlace {
  folder: string;
  /** Its /tmp. */
  tmp: string;
  /** Where attachments wait while they arrive: on the same disk, and out of any command's reach. */
  spool: string;
  diskBytes: number;
}

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder',
  ENOTDIR: 'is a file, or lies below one',
  EEXIST: 'lies below a file',
  ENAMETOOLONG: 'is too long a name',
  EACCES: 'is closed by its permissions',
};
const NOT_UTF8 = 'has a name that is not UTF-8, and can be reached only after a command renames it';

const locks = new KeyedLock();

/** One conversation's files. Commands can leave anything here, links and pipes included, so nothing in it is trusted. */
export class Workspace {
  constructor(readonly place: WorkspacePlace) {}

  /** One at a time with commands, so that none can swap a path for a link between its check and its use. */
  async exclusive<Result>(work: () => Promise<Result>): Promise<Result> {
    const { folder, tmp } = this.place;
    const release = await locks.acquire(folder);
    try {
      for (const path of [folder, tmp]) mkdirSync(path, { recursive: true });
      return await work();
    } finally {
      release();
    }
  }

  /** Every plain file, by path. */
  files(): Promise<WorkspaceFile[]> {
    return this.exclusive(async () => {
      const files: WorkspaceFile[] = [];
      await walkFolder(this.place.folder, 'unlock', (path, stats) => {
        if (stats.isFile())
          files.push({ path: path.toString(), size: stats.size, updateTime: stats.mtime.toISOString() });
      });
      return files.sort((a, b) => (a.path < b.path ? -1 : 1));
    });
  }

  /** One folder's entries; a folder's name ends in `/` and a link's in `@`. */
  list(path: string): Promise<string[]> {
    return this.at(path, async (folder) => {
      const entries = await fs.readdir(folder, { withFileTypes: true });
      return entries
        .map((entry) => entry.name + (entry.isDirectory() ? '/' : entry.isSymbolicLink() ? '@' : ''))
        .sort();
    });
  }

  /** A plain file, for reading. The caller closes it. */
  open(path: string): Promise<{ handle: fs.FileHandle; size: number }> {
    return this.at(path, async (file) => {
      const size = await plainSize(file, path);
      return { handle: await fs.open(file), size };
    });
  }

  write(path: string, bytes: Buffer): Promise<void> {
    return this.at(path, async (file) => {
      const replaced = await plainSize(file, path).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      });
      await this.assertRoom(bytes.length - (replaced ?? 0), replaced === undefined ? 1 : 0);
      await fs.mkdir(dirname(file), { recursive: true });
      await fs.writeFile(file, bytes);
    });
  }

  /** Stores a person's file at the top, under a plain form of its name that replaces nothing. */
  async attach(name: string, content: AsyncIterable<Buffer>): Promise<WorkspaceFile> {
    const arriving = join(this.place.spool, randomUUID());
    await fs.mkdir(this.place.spool, { recursive: true });
    let size = 0;
    async function* counted() {
      for await (const chunk of content) {
        if ((size += chunk.length) > LIMITS.attachmentBytes)
          throw new HubError(
            'TOO_LARGE',
            `"${name}" is over the limit of ${mebibytes(LIMITS.attachmentBytes)} for an attachment.`,
          );
        yield chunk;
      }
    }
    try {
      await pipeline(counted, createWriteStream(arriving));
      return await this.exclusive(async () => {
        await this.assertRoom(size, 1);
        const path = freeName(name, await fs.readdir(this.place.folder));
        await fs.rename(arriving, join(this.place.folder, path));
        return { path, size, updateTime: new Date().toISOString() };
      });
    } finally {
      await fs.rm(arriving, { force: true });
    }
  }

  /** Removes one plain file. */
  remove(path: string): Promise<void> {
    return this.at(path, async (file) => {
      await plainSize(file, path);
      await fs.unlink(file);
    });
  }

  destroy(): Promise<void> {
    return this.exclusive(async () => {
      for (const folder of [this.place.folder, this.place.tmp]) await removeFolder(folder);
    });
  }

  private at<Result>(typed: string, act: (path: string) => Promise<Result>): Promise<Result> {
    return this.exclusive(async () => {
      try {
        return await act(await locate(this.place.folder, typed));
      } catch (error) {
        const { code = '' } = error as NodeJS.ErrnoException;
        const cause = code === 'ENOENT' && typed.includes('\uFFFD') ? NOT_UTF8 : CAUSES[code];
        throw cause ? new HubError(code === 'ENOENT' ? 'FILE_NOT_FOUND' : 'BAD_PATH', `"${typed}" ${cause}.`) : error;
      }
    });
  }

  private async assertRoom(bytes: number, entries: number): Promise<void> {
    const { folder, tmp, diskBytes } = this.place;
    const used = await measureFolders([folder, tmp], 'unlock');
    if ((bytes > 0 && used.bytes + bytes > diskBytes) || (entries && used.entries + entries > LIMITS.workspaceEntries))
      throw new HubError(
        'WORKSPACE_FULL',
        `The workspace is full: it may hold ${mebibytes(diskBytes)} in ${LIMITS.workspaceEntries} files and folders.`,
        { hint: 'Delete some files, or start a new conversation.' },
      );
  }
}

/** Opening a pipe would wait for ever. */
async function plainSize(file: string, typed: string): Promise<number> {
  const stats = await fs.lstat(file);
  if (stats.isFile()) return stats.size;
  throw new HubError('BAD_PATH', `"${typed}" is ${stats.isDirectory() ? 'a folder' : 'not a plain file'}.`);
}

function freeName(typed: string, taken: string[]): string {
  const plain = (typed.split(/[/\\]/).at(-1) ?? '')
    .normalize()
    .replace(/[\p{Cc}\p{Bidi_Control}:*?"<>|]|^-|\.+$/gu, '_')
    .trim();
  const { name, ext } = posix.parse(plain || 'file');
  const clip = (text: string, length: number) => [...text].slice(0, length).join('');
  const fits = Buffer.byteLength(plain) <= 240;
  const [stem, ending] = fits ? [name, ext] : [clip(name, 50), clip(ext, 10)];
  // Some disks ignore case.
  const used = new Set(taken.map((each) => each.normalize().toLowerCase()));
  for (let number = 1; ; number++) {
    const candidate = `${stem}${number > 1 ? `-${number}` : ''}${ending}`;
    if (!used.has(candidate.toLowerCase())) return candidate;
  }
}
