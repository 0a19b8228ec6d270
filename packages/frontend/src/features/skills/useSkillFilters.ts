import type { SkillMeta } from '@skillhub/contract';
import { computed, reactive, type Ref } from 'vue';
import { useChoiceParam, useParam, useQueryPatch, useTypedParam } from '../../shared/url';
import { searchSkills } from '../library/useLibrary';
import { FACETS } from './filters';

export function useSkillFilters(skills: Ref<SkillMeta[]>) {
  const patch = useQueryPatch();
  const facets = FACETS.map((facet) => ({ ...facet, chosen: useParam(facet.name) }));
  const sort = useChoiceParam('sort', ['name', 'newest']);

  const words = useTypedParam(useParam('q'));

  const sorted = computed(() =>
    sort.value === 'name'
      ? skills.value
      : skills.value.toSorted((a, b) => Date.parse(b.installedAt) - Date.parse(a.installedAt)),
  );
  const shown = computed(() => {
    const active = facets.filter(({ chosen }) => chosen.value);
    const kept = sorted.value.filter((skill) => active.every(({ valueOf, chosen }) => valueOf(skill) === chosen.value));
    return searchSkills(kept, words.value);
  });
  const values = computed(() => [words.value, ...facets.map(({ chosen }) => chosen.value)]);

  function clear() {
    words.value = '';
    void patch(Object.fromEntries(['q', ...facets.map(({ name }) => name)].map((name) => [name, ''])));
  }

  return {
    form: reactive({ words, facets, sort }),
    shown,
    active: computed(() => values.value.some(Boolean)),
    key: computed(() => [...values.value, sort.value].join()),
    clear,
  };
}

export type SkillFilters = ReturnType<typeof useSkillFilters>;
