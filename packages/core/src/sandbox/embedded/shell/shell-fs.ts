import * as fs from 'node:fs';
import { posix } from 'node:path';
import { Mutex } from 'async-mutex';
import { InMemoryFs, type BufferEncoding, type FileContent, type FsStat, type IFileSystem } from 'just-bash';
import { codeOf, fileError, type MountTable } from '../mount-table';
import { openFile } from '../open-file';
import { isBinary } from './binary-output';

type Encoding = BufferEncoding | { encoding?: BufferEncoding | null };
type Recursion = { recursive?: boolean; force?: boolean };

const { O_RDONLY, O_WRONLY, O_CREAT, O_TRUNC, O_APPEND, O_EXCL } = fs.constants;
/** just-bash would make these as empty files, which read as if all were well. */
const UNMADE = new Set(['/dev/zero', '/dev/stdin']);

const encodingOf = (options?: Encoding) => (typeof options === 'string' ? options : options?.encoding) ?? 'utf8';

/**
 * The files that the shell sees: the job's mounts, over a read-only base in memory for /bin, /dev and the like.
 * just-bash's own file systems cannot follow a link from one mount to another.
 */
export class ShellFs implements IFileSystem {
  /** Held by Python while it runs, so that no link is swapped in between the check of a path and its use. */
  readonly turns = new Mutex();
  /** What `/dev/stdin` holds. */
  input: Uint8Array = Buffer.alloc(0);
  private readonly base = new InMemoryFs();
  private closed = false;

  constructor(
    private readonly table: MountTable,
    private readonly fileBytes: number,
    private readonly print: (bytes: Uint8Array) => void,
  ) {
    for (const { to } of table.mounts) this.mkdirSync(to);
    this.base.writeFileSync('/dev/stdin', '');
  }

  /** Whatever a command left behind, such as the work that `timeout` gave up on, can touch nothing after this. */
  close(): Promise<void> {
    this.closed = true;
    return this.turns.waitForUnlock();
  }

  // just-bash lays out the base through these two.
  mkdirSync(path: string): void {
    this.base.mkdirSync(path, { recursive: true });
  }

  writeFileSync(path: string, content: FileContent): void {
    if (!UNMADE.has(path))
      this.base.writeFileSync(path, content, undefined, { mode: path.includes('/bin/') ? 0o755 : 0o644 });
  }

  resolvePath = (base: string, path: string) => posix.resolve('/', base, path);
  getAllPaths = () => this.base.getAllPaths();
  exists = (path: string) => this.stat(path).then(Boolean, () => false);
  stat = (path: string) => this.describe(path, 'follow');
  lstat = (path: string) => this.describe(path, 'keep');

  async readFile(path: string, options?: Encoding): Promise<string> {
    const { buffer, byteOffset, length } = await this.readFileBuffer(path);
    return Buffer.from(buffer, byteOffset, length).toString(encodingOf(options));
  }

  readFileBuffer(path: string): Promise<Uint8Array> {
    return this.attempt(path, () => {
      const place = this.table.locate(path, 'follow');
      if (place.path === '/dev/stdin') return this.input;
      if (!place.host) return this.base.readFileBuffer(place.path);
      return withFile(place.host, O_RDONLY, (file) => fs.readFileSync(file));
    });
  }

  readdir(path: string): Promise<string[]> {
    return this.attempt(path, () => {
      const place = this.table.locate(path, 'follow');
      return place.host ? fs.readdirSync(place.host).sort() : this.base.readdir(place.path);
    });
  }

  readlink(path: string): Promise<string> {
    return this.attempt(path, () => {
      const place = this.table.locate(path, 'keep');
      return place.host ? fs.readlinkSync(place.host) : this.base.readlink(place.path);
    });
  }

  async realpath(path: string): Promise<string> {
    await this.stat(path);
    return this.attempt(path, () => this.table.locate(path, 'follow').path);
  }

  writeFile = (path: string, content: FileContent, options?: Encoding) => this.write(path, content, options, O_TRUNC);
  appendFile = (path: string, content: FileContent, options?: Encoding) => this.write(path, content, options, O_APPEND);

  createExclusive(path: string, { mode, directory }: { mode: number; directory?: boolean }): Promise<void> {
    return this.attempt(path, () => {
      if (directory) fs.mkdirSync(this.table.entry(path), mode);
      else fs.closeSync(openFile(this.table.entry(path), O_WRONLY | O_CREAT | O_EXCL, mode));
    });
  }

  async mkdir(path: string, { recursive = false }: Recursion = {}): Promise<void> {
    const existing = await this.stat(path).catch(() => undefined);
    if (recursive && existing?.isDirectory) return;
    if (existing) throw fileError('EEXIST', path);
    await this.attempt(path, () => fs.mkdirSync(this.table.entry(path), { recursive }));
  }

  rm(path: string, { recursive = false, force = false }: Recursion = {}): Promise<void> {
    return this.attempt(path, () => {
      const host = this.table.entry(path);
      if (!recursive && fs.lstatSync(host, { throwIfNoEntry: false })?.isDirectory()) fs.rmdirSync(host);
      else fs.rmSync(host, { recursive, force });
    });
  }

  async cp(from: string, to: string, { recursive }: Recursion = {}): Promise<void> {
    const { isSymbolicLink, isDirectory, mode } = await (recursive ? this.lstat(from) : this.stat(from));
    if (isSymbolicLink) {
      await this.rm(to, { force: true });
      return this.symlink(await this.readlink(from), to);
    }
    if (!isDirectory) return this.write(to, await this.readFileBuffer(from), undefined, O_TRUNC, mode & 0o777);
    if (!recursive) throw fileError('EISDIR', from);
    const names = await this.readdir(from);
    await this.mkdir(to, { recursive });
    for (const name of names) await this.cp(`${from}/${name}`, `${to}/${name}`, { recursive });
  }

  mv = (from: string, to: string) =>
    this.attempt(from, () => fs.renameSync(this.table.entry(from), this.table.entry(to)));
  symlink = (target: string, path: string) => this.attempt(path, () => fs.symlinkSync(target, this.table.entry(path)));
  /** Only of what may be written anyway, or a skill's file could be changed through its second name. */
  link = (from: string, path: string) =>
    this.attempt(path, () => fs.linkSync(this.table.writable(from, 'follow'), this.table.entry(path)));
  chmod = (path: string, mode: number) =>
    this.attempt(path, () => fs.chmodSync(this.table.writable(path, 'follow'), mode & 0o777));
  utimes = (path: string, accessed: Date, changed: Date) =>
    this.attempt(path, () => fs.utimesSync(this.table.writable(path, 'follow'), accessed, changed));

  private describe(path: string, last: 'follow' | 'keep'): Promise<FsStat> {
    return this.attempt(path, () => {
      const place = this.table.locate(path, last);
      if (!place.host) return this.base.stat(place.path);
      const stats = fs.lstatSync(place.host);
      const { size, mtime, dev, ino } = stats;
      const kind = { isFile: stats.isFile(), isDirectory: stats.isDirectory(), isSymbolicLink: stats.isSymbolicLink() };
      return { ...kind, mode: stats.mode & 0o777, size, mtime, dev, ino };
    });
  }

  private write(path: string, content: FileContent, options: Encoding | undefined, flag: number, mode?: number) {
    const bytes =
      typeof content === 'string' ? Buffer.from(content, isBinary(content) ? 'latin1' : encodingOf(options)) : content;
    return this.attempt(path, () => {
      if (path === '/dev/null') return;
      if (path === '/dev/stdout' || path === '/dev/stderr') return this.print(bytes);
      const fill = (file: number) => {
        const room = Math.max(0, this.fileBytes - fs.fstatSync(file).size);
        fs.writeFileSync(file, bytes.subarray(0, room));
        if (bytes.length > room) throw fileError('EFBIG', path);
      };
      withFile(this.table.writable(path, 'follow'), O_WRONLY | O_CREAT | flag, fill, mode);
    });
  }

  private attempt<Result>(path: string, action: () => Result | Promise<Result>): Promise<Result> {
    return this.turns.runExclusive(async () => {
      if (this.closed) throw fileError('EIO', path);
      try {
        return await action();
      } catch (error) {
        throw fileError(codeOf(error) ?? /^E[A-Z]+(?=:)/.exec((error as Error).message)?.[0] ?? 'EIO', path);
      }
    });
  }
}

function withFile<Result>(host: string, flags: number, use: (file: number) => Result, mode?: number): Result {
  const file = openFile(host, flags, mode);
  try {
    return use(file);
  } finally {
    fs.closeSync(file);
  }
}
