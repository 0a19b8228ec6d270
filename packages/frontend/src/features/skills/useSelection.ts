import type { SkillMeta } from '@skillhub/contract';
import { computed, shallowRef, type Ref } from 'vue';
import { withMembers } from '../../shared/sets';

/** Only skills that pass the filters count as selected, so an action never reaches one that is out of sight. */
export function useSelection(shown: Ref<readonly SkillMeta[]>) {
  const ids = shallowRef(new Set<number>());
  const names = computed(() => shown.value.filter(({ id }) => ids.value.has(id)).map(({ name }) => name));

  return {
    ids,
    names,
    toggle: (id: number) => (ids.value = withMembers(ids.value, [id], !ids.value.has(id))),
    selectAll: () => (ids.value = new Set(shown.value.map(({ id }) => id))),
    clear: () => (ids.value = new Set()),
  };
}
