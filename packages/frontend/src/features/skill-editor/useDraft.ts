import type { SkillDetail } from '@skillhub/contract';
import { computed, shallowRef } from 'vue';
import { useRescue } from '../../shared/rescue';
import { editsOf, nextId, rebase, type Draft, type DraftFile } from './draft';

/** A skill's files while they are edited, from the revision that it has now. */
export function useDraft(skill: SkillDetail) {
  const draft = shallowRef(rebase({ revision: 0, stored: [], files: [] }, skill.revision, skill.files));
  const edits = computed(() => editsOf(draft.value));
  const dirty = computed(() => edits.value.length > 0);
  draft.value = useRescue(`skill/${skill.id}`, dirty, () => draft.value) ?? draft.value;

  const patch = (part: Partial<Draft>) => (draft.value = { ...draft.value, ...part });

  return {
    draft,
    edits,
    dirty,
    add: (file: Omit<DraftFile, 'id'>) =>
      patch({ files: [...draft.value.files, { ...file, id: nextId(draft.value) }] }),
    remove: (id: number) => patch({ files: draft.value.files.filter((file) => file.id !== id) }),
    change: (id: number, change: Partial<DraftFile>) =>
      patch({ files: draft.value.files.map((file) => (file.id === id ? { ...file, ...change } : file)) }),
    /** Notes the text of stored bytes, which is no change. */
    loaded(sha256: string, text: string) {
      const fill = (file: DraftFile) =>
        file.sha256 === sha256 && (file.text ?? file.base64) === undefined ? { ...file, text } : file;
      patch({ stored: draft.value.stored.map(fill), files: draft.value.files.map(fill) });
    },
  };
}

export type DraftState = ReturnType<typeof useDraft>;
