import type { SkillMeta } from '@skillhub/contract';
import { computed, reactive, ref, watch, type Ref } from 'vue';
import { useChoiceParam, useParam, useQueryPatch, useTypedParam } from '../../shared/url';
import { useSkillSearch } from '../library/useSkillSearch';
import { FACETS } from './filters';

export function useSkillFilters(skills: Ref<SkillMeta[]>) {
  const patch = useQueryPatch();
  const facets = FACETS.map((facet) => ({ ...facet, chosen: useParam(facet.name) }));
  const words = useTypedParam(useParam('q'));

  const pool = computed(() => {
    const active = facets.filter(({ chosen }) => chosen.value);
    return skills.value.filter((skill) => active.every(({ valueOf, chosen }) => valueOf(skill) === chosen.value));
  });
  const search = useSkillSearch(words, pool);

  // With no words there is no best match, and the default order is by name.
  const order = useChoiceParam('sort', ['best', 'name', 'newest']);
  const sort = computed({
    get: () => (order.value === 'best' && !search.words.value ? 'name' : order.value),
    set: (value) => (order.value = value === 'name' && !search.words.value ? 'best' : value),
  });

  const withWeak = ref(false);
  watch(search.words, () => (withWeak.value = false));
  const shown = computed(() => {
    const { best, weak } = search.found.value;
    const found = withWeak.value ? [...best, ...weak] : best;
    if (order.value === 'best') return found;
    const isFound = new Set(found);
    const byName = pool.value.filter((skill) => isFound.has(skill));
    return order.value === 'name'
      ? byName
      : byName.sort((a, b) => Date.parse(b.installedAt) - Date.parse(a.installedAt));
  });
  const values = computed(() => [search.words.value, ...facets.map(({ chosen }) => chosen.value)]);

  function clear() {
    words.value = '';
    void patch(Object.fromEntries(['q', ...facets.map(({ name }) => name)].map((name) => [name, ''])));
  }

  return {
    form: reactive({ words, facets, sort, withWeak }),
    search,
    shown,
    active: computed(() => values.value.some(Boolean)),
    key: computed(() => [...values.value, sort.value].join()),
    clear,
  };
}

export type SkillFilters = ReturnType<typeof useSkillFilters>;
