import { HubError, type Resolution } from '@skillhub/contract';
import { applyEdits } from './apply-edits';
import { CONFLICT_MARK, mergedMode, type TreeMerge } from './merge-trees';
import type { FileContent } from './prepare-revision';

export interface Clashed extends TreeMerge {
  sides: Record<'base' | 'ours' | 'theirs', FileContent[]>;
}

/** The whole tree, once a person has settled every conflict. Taking a side that has no such file removes it. */
export function resolveConflicts(
  { files, conflicts, sides }: Clashed,
  resolutions: readonly Resolution[],
): FileContent[] {
  const settled = conflicts.flatMap(({ path }): FileContent | [] => {
    const { take, content } = resolutions.find((resolution) => resolution.path === path) ?? {};
    const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map((tree) =>
      tree.find((file) => file.path === path),
    );
    if (content === undefined && take) return (take === 'ours' ? ours : theirs) ?? [];
    if (content === undefined)
      throw new HubError('UNRESOLVED', `${path} is not resolved.`, { hint: 'Take one side, or give its text.' });
    if (CONFLICT_MARK.test(content))
      throw new HubError('UNRESOLVED', `${path} still has conflict markers.`, {
        hint: 'Keep the lines that you want, and remove the markers.',
      });
    return { path, executable: mergedMode(base, ours, theirs), bytes: Buffer.from(content) };
  });
  return applyEdits([...files, ...settled], []);
}
