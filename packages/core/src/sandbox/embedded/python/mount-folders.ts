import * as fs from 'node:fs';
import { codeOf, fileError, type MountTable } from '../mount-table';
import { openFile } from '../open-file';
import { ERRNO, type FileSystem, type Node, type Stream } from './emscripten';

type Changes = { mode?: number; size?: number; atime?: number | null; mtime?: number | null };

const { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_EXCL, S_IFDIR, S_IFREG, S_IFMT } = fs.constants;

/** Shows Python the job's folders at the paths that the shell has for them. */
export function mountFolders(FS: FileSystem, table: MountTable, fileBytes: number): void {
  const pathOf = (node: Node, name = '') => `${FS.getPath(node)}/${name}`;
  const hostOf = (node: Node, name?: string) => table.locate(pathOf(node, name), 'keep').host ?? '';
  const nodeOf = (parent: Node | null, name: string, mode: number) =>
    Object.assign(FS.createNode(parent, name, mode), { node_ops: nodeOperations, stream_ops: streamOperations });
  const open = new Set<number>();

  /** Open files that have lost their names take room that no look at the folders would find. */
  const checkRoom = (size: number, own?: number) => {
    const others = [...open].filter((file) => file !== own).map((file) => fs.fstatSync(file));
    if (others.reduce((sum, stats) => sum + (stats.nlink ? 0 : stats.size), size) > fileBytes)
      throw fileError('EFBIG', '');
  };

  const change = (node: Node, { mode, size, atime, mtime }: Changes, file?: number) => {
    if (size !== undefined) checkRoom(size, file);
    if (size !== undefined && file !== undefined) return fs.ftruncateSync(file, size);
    const host = table.writable(pathOf(node), 'keep');
    const stats = fs.lstatSync(host);
    if (!stats.isFile() && !stats.isDirectory()) throw fileError('ENOTSUP', '');
    if (size !== undefined) fs.truncateSync(host, size);
    // Emscripten leaves the umask to the file system.
    if (mode !== undefined) fs.chmodSync(host, (node.mode = mode) & 0o755);
    if (atime || mtime) fs.utimesSync(host, new Date(atime ?? stats.atimeMs), new Date(mtime ?? stats.mtimeMs));
  };

  const nodeOperations = withErrno(FS, {
    getattr: (node: Node) => attributesOf(fs.lstatSync(hostOf(node))),
    setattr: change,
    lookup: (parent: Node, name: string) => nodeOf(parent, name, fs.lstatSync(hostOf(parent, name)).mode),
    readdir: (node: Node) => ['.', '..', ...fs.readdirSync(table.locate(pathOf(node), 'follow').host ?? '')],
    readlink: (node: Node) => fs.readlinkSync(hostOf(node)),
    mknod(parent: Node, name: string, mode: number) {
      const host = table.entry(pathOf(parent, name));
      if ((mode & S_IFMT) === S_IFDIR) fs.mkdirSync(host, mode & 0o755);
      else if ((mode & S_IFMT) === S_IFREG) fs.closeSync(openFile(host, O_WRONLY | O_CREAT | O_EXCL));
      else throw fileError('EPERM', '');
      return nodeOf(parent, name, mode);
    },
    rename(node: Node, parent: Node, name: string) {
      const target = table.entry(pathOf(parent, name));
      const replaced = fs.lstatSync(target, { throwIfNoEntry: false }) && FS.lookupNode(parent, name);
      fs.renameSync(table.entry(pathOf(node)), target);
      if (replaced) FS.destroyNode(replaced);
      node.name = name;
    },
    unlink: (parent: Node, name: string) => fs.unlinkSync(table.entry(pathOf(parent, name))),
    rmdir: (parent: Node, name: string) => fs.rmdirSync(table.entry(pathOf(parent, name))),
    symlink: (parent: Node, name: string, target: string) => fs.symlinkSync(target, table.entry(pathOf(parent, name))),
  });

  const streamOperations = withErrno(FS, {
    open({ node, flags, shared }: Stream) {
      if ((node.mode & S_IFMT) === S_IFDIR) return;
      const writes = (flags & 3) !== 0;
      shared.file = writes ? openFile(table.writable(pathOf(node), 'keep'), O_RDWR) : openFile(hostOf(node), O_RDONLY);
      shared.users = 1;
      open.add(shared.file);
    },
    dup: ({ shared }: Stream) => (shared.users = (shared.users ?? 0) + 1),
    close({ shared }: Stream) {
      shared.users = (shared.users ?? 1) - 1;
      if (shared.users === 0 && shared.file !== undefined && open.delete(shared.file)) fs.closeSync(shared.file);
    },
    getattr: ({ node, shared: { file } }: Stream) =>
      attributesOf(file === undefined ? fs.lstatSync(hostOf(node)) : fs.fstatSync(file)),
    setattr: ({ node, shared }: Stream, changes: Changes) => change(node, changes, shared.file),
    read: ({ shared: { file = -1 } }: Stream, heap: Int8Array, offset: number, length: number, position: number) =>
      fs.readSync(file, heap, offset, length, position),
    write({ shared: { file = -1 } }: Stream, heap: Int8Array, offset: number, length: number, position: number) {
      checkRoom(position + length, file);
      return fs.writeSync(file, heap, offset, length, position);
    },
    llseek({ position, shared: { file } }: Stream, offset: number, whence: number) {
      const start = whence === 2 && file !== undefined ? fs.fstatSync(file).size : whence && position;
      if (start + offset < 0) throw fileError('EINVAL', '');
      return start + offset;
    },
  });

  for (const { to } of table.mounts) {
    FS.mkdirTree(to);
    FS.mount({ mount: () => nodeOf(null, '/', S_IFDIR | 0o755) }, {}, to);
  }
}

function attributesOf({ dev, ino, mode, nlink, size, blksize, blocks, atime, mtime, ctime }: fs.Stats) {
  return { dev, ino, mode, nlink, size, blksize, blocks, atime, mtime, ctime, uid: 0, gid: 0, rdev: 0 };
}

function withErrno(FS: FileSystem, operations: Record<string, (...args: never[]) => unknown>): object {
  const guard =
    (operation: (...args: never[]) => unknown) =>
    (...args: never[]) => {
      try {
        return operation(...args);
      } catch (error) {
        throw new FS.ErrnoError(ERRNO[codeOf(error) ?? ''] ?? ERRNO.EIO);
      }
    };
  return Object.fromEntries(Object.entries(operations).map(([name, operation]) => [name, guard(operation)]));
}
