import type { FileChanges, WorkspaceFile } from '@skillhub/contract';

const LISTED = 100;

const depthOf = ({ path }: WorkspaceFile) => path.split('/').length;
/** A result tends to lie near the top, and an unpacked archive or a package's files below. */
const foremost = (files: WorkspaceFile[]) => files.sort((a, b) => depthOf(a) - depthOf(b)).slice(0, LISTED);

/** Nothing if the two listings agree. */
export function compareFiles(before: WorkspaceFile[], after: WorkspaceFile[]): FileChanges | undefined {
  const gone = new Map(before.map((file) => [file.path, file]));
  const changed = after.filter(({ path, size, updateTime }) => {
    const old = gone.get(path);
    gone.delete(path);
    return old?.size !== size || old.updateTime !== updateTime;
  });
  if (changed.length + gone.size === 0) return undefined;
  return {
    changed: foremost(changed),
    removed: foremost([...gone.values()]).map(({ path }) => path),
    more: Math.max(0, changed.length - LISTED),
  };
}
