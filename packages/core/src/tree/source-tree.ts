export interface TreeEntry {
  /** From the tree's root, with `/` between names. */
  path: string;
  kind: 'file' | 'link' | 'submodule' | 'unreadable' | 'secret';
  executable: boolean;
  /** Equal ids mean equal bytes. A link's bytes are its target; a submodule's id is its commit. */
  id: string;
}

/** What every source, be it git or a folder, looks like to the pipeline. */
export interface SourceTree {
  /** Stands in for the folder name of a skill at the root. */
  name: string;
  entries: TreeEntry[];
  /** Makes the contents ready to read, and gives the size of each. */
  measure(ids: string[]): Promise<ReadonlyMap<string, number>>;
  /** The contents of measured ids, in the order asked. */
  read(ids: string[]): AsyncGenerator<Buffer, void>;
}
