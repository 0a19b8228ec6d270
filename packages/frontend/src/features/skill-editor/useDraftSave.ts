import type { SkillDetail } from '@skillhub/contract';
import { computed } from 'vue';
import { get, post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { rebase } from './draft';
import type { DraftState } from './useDraft';

/** A save names the revision that the user saw, so it never erases someone else's. */
export function useDraftSave(skill: () => SkillDetail, { draft, edits }: DraftState) {
  /** The revision that the user began from, while the draft stands on a later one. */
  let begunAt: number | undefined;

  const write = useAsync(async () => {
    const { revision: baseRevision, files: sent } = draft.value;
    const edited = new Set(edits.value.map(({ path }) => path));
    const saved = await post('/admin/netaclaw/skill/save', { name: skill().name, baseRevision, edits: edits.value });
    // The hash of an edited file is that of bytes which are now history.
    const stored = sent.map((file) => (edited.has(file.path) ? { ...file, sha256: undefined } : file));
    draft.value = { ...draft.value, revision: saved.revision, stored };
    begunAt = undefined;
    meanwhile.reset();
    return saved;
  });

  const meanwhile = useAsync(async () => {
    const { name, revision, files } = await get('/admin/netaclaw/skill/info', { id: skill().id });
    const comparison = await get('/admin/netaclaw/skill/compare', {
      name,
      from: (begunAt ??= draft.value.revision),
      to: revision,
    });
    draft.value = rebase(draft.value, revision, files);
    return { revision, comparison };
  });

  /** The files that both changed, where saving now would replace the other's change. */
  const clashes = computed(() => {
    const theirs = new Set(meanwhile.data?.comparison.files.map(({ path }) => path));
    const replacing = edits.value.filter(({ remove, content, base64 }) => remove || (content ?? base64) !== undefined);
    const formerly = (path: string) => edits.value.find((edit) => edit.from && edit.path === path)?.from ?? path;
    return [
      ...new Set(replacing.map(({ path }) => path).filter((path) => theirs.has(path) || theirs.has(formerly(path)))),
    ];
  });

  async function save() {
    const saved = await write.run();
    if (write.problem?.error === 'REVISION_CONFLICT' && (await meanwhile.run())) write.reset();
    return saved;
  }

  return { write, meanwhile, clashes, save };
}
