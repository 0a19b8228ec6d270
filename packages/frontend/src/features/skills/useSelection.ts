import type { SkillMeta } from '@skillhub/contract';
import { computed, shallowRef, type Ref } from 'vue';
import { withMembers } from '../../shared/sets';

/** Only skills that pass the filters count as selected, so an action never reaches one that is out of sight. */
export function useSelection(shown: Ref<readonly SkillMeta[]>, literal: Ref<readonly SkillMeta[]>) {
  const ids = shallowRef(new Set<number>());
  const names = computed(() => shown.value.filter(({ id }) => ids.value.has(id)).map(({ name }) => name));
  /** What selecting many takes next: first those that hold the typed words, and only then those that are merely related. */
  const next = computed(() => (literal.value.every(({ id }) => ids.value.has(id)) ? shown.value : literal.value));

  return {
    next,
    ids,
    names,
    toggle: (id: number) => (ids.value = withMembers(ids.value, [id], !ids.value.has(id))),
    selectAll: () =>
      (ids.value = withMembers(
        ids.value,
        next.value.map(({ id }) => id),
        true,
      )),
    clear: () => (ids.value = new Set()),
  };
}
