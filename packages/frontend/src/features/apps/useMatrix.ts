import type { AppMatrix, EntryChange, ProfileChanges, ProfileDraft } from '@skillhub/contract';
import { until } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { useAsync } from '../../shared/async';
import { useRescue } from '../../shared/rescue';
import { can } from '../../shared/session';
import { useUnsavedGuard } from '../../shared/unsaved';
import { useOutcomeToast } from '../library/useOutcomeToast';
import { withEntry, withMove } from './changes';
import { t } from './messages';

export type MatrixEditor = ReturnType<typeof useMatrix>;

const baseOf = (matrix: AppMatrix | undefined) => ({
  profileId: matrix?.profile?.id ?? null,
  baseRevision: matrix?.profile?.revision ?? null,
});

/** An app's matrix, with unsaved changes laid over it by the server, which alone knows what they lead to. */
export function useMatrix(app: string) {
  const draft = shallowRef<ProfileDraft>();
  const dirty = computed(() => draft.value !== undefined);
  const changes = computed(() => draft.value?.changes ?? {});
  useUnsavedGuard(dirty, 'app');
  draft.value = useRescue(`app/${app}`, dirty, () => draft.value);

  const preview = (changes: ProfileChanges) => post('/admin/netaclaw/app/matrix', { app, changes });
  const matrix = useLiveQuery(() => preview(changes.value), ['skills_changed', 'agents_changed']);
  watch(
    () => matrix.data,
    (data) => data?.changed || data?.profile?.fault || (draft.value = undefined),
    { flush: 'sync' },
  );

  function apply(next: ProfileChanges | undefined) {
    draft.value = next && { app, ...baseOf(matrix.data), ...draft.value, changes: next };
    save.reset();
    return matrix.run();
  }

  const tell = useOutcomeToast();
  const save = useAsync(async () => {
    if (!draft.value) return;
    const saved = await post('/admin/netaclaw/app/save', draft.value);
    draft.value = undefined;
    await matrix.run();
    tell(saved, t('savedAs', { name: saved.name, revision: saved.revision }));
  });

  return {
    matrix,
    changes,
    dirty,
    save,
    editable: computed(() => can('admin') && !matrix.data?.profile?.fault),
    /** The profile is no longer the one that the changes were begun on. */
    overtaken: computed(() => {
      const now = baseOf(matrix.data);
      const base = draft.value ?? now;
      return !save.pending && (base.profileId !== now.profileId || base.baseRevision !== now.baseRevision);
    }),
    rebase() {
      draft.value &&= { ...draft.value, ...baseOf(matrix.data) };
      save.reset();
    },
    discard: () => apply(undefined),
    change: (change: EntryChange) => apply(withEntry(changes.value, change)),
    /** Rejects, and changes nothing, if the server would refuse it. */
    async offer(next: (before: ProfileChanges) => ProfileChanges) {
      await preview(next(changes.value));
      await apply(next(changes.value));
    },
    async move(name: string, step: 1 | -1) {
      while (matrix.pending) await until(() => matrix.pending).toBe(false);
      await apply(withMove(changes.value, matrix.data?.rows ?? [], name, step));
    },
  };
}
