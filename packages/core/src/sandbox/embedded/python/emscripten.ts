/** TypeScript declares these only for browsers. */
export const { WebAssembly } = globalThis as unknown as {
  WebAssembly: {
    compile(bytes: Uint8Array): Promise<object>;
    Instance: new (module: object, imports: object) => object;
  };
};

/** What is used of the Emscripten runtime that CPython is built with. */
export interface Runtime {
  FS: FileSystem;
  ENV: Record<string, string | undefined>;
  callMain(args: string[]): number;
}

export interface FileSystem {
  ErrnoError: new (errno: number) => Error;
  createNode(parent: Node | null, name: string, mode: number): Node;
  getPath(node: Node): string;
  getStream(descriptor: number): Stream;
  lookupNode(parent: Node, name: string): Node;
  destroyNode(node: Node): void;
  mount(type: { mount(): Node }, options: object, path: string): void;
  init(...devices: (() => null)[]): void;
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array | string): void;
  chmod(path: string, mode: number): void;
  chdir(path: string): void;
}

export interface Node {
  name: string;
  mode: number;
  node_ops: object;
  stream_ops: object;
}

export interface Stream {
  node: Node;
  flags: number;
  position: number;
  stream_ops: object;
  /** Common to a descriptor and its duplicates. */
  shared: { file?: number; users?: number };
}

/** WASI's numbers. */
export const ERRNO: Record<string, number> & Record<'EIO' | 'ENOTSUP', number> = {
  EACCES: 2,
  EBUSY: 10,
  EEXIST: 20,
  EFBIG: 22,
  EINVAL: 28,
  EIO: 29,
  EISDIR: 31,
  ELOOP: 32,
  EMFILE: 33,
  ENAMETOOLONG: 37,
  ENOENT: 44,
  ENOSPC: 51,
  ENOTDIR: 54,
  ENOTEMPTY: 55,
  ENOTSUP: 138,
  EPERM: 63,
  EROFS: 69,
};
