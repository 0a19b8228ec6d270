export interface TreeRow {
  path: string;
  name: string;
  depth: number;
  isFolder: boolean;
}

/** The rows of a file tree that are in view: the entry file, then at each level folders before files. */
export function treeRows(paths: string[], entry: string, closed: ReadonlySet<string>): TreeRow[] {
  const sortKey = (path: string) => (path === entry ? '' : path.replace(/[^/]*$/, '\uFFFF$&').toLowerCase());
  const sorted = paths.map((path) => ({ path, key: sortKey(path) })).sort((a, b) => (a.key < b.key ? -1 : 1));
  const rows = new Map<string, TreeRow>();
  for (const file of sorted) {
    const names = file.path.split('/');
    for (const [depth, name] of names.entries()) {
      const path = names.slice(0, depth + 1).join('/');
      rows.set(path, { path, name, depth, isFolder: path !== file.path });
      if (closed.has(path)) break;
    }
  }
  return [...rows.values()];
}
