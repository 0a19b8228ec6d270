import { createSharedComposable } from '@vueuse/core';
import { computed } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';

/** The last check of each git skill, kept current. A skill that is absent has not been checked. */
export const useUpdates = createSharedComposable(() => {
  const query = useLiveQuery(() => get('/admin/netaclaw/skill/updates', {}), ['updates_changed', 'skills_changed']);
  const byName = computed(() => new Map(query.data?.map((check) => [check.name, check])));
  const available = computed(() => query.data?.filter(({ state }) => state === 'available') ?? []);
  return { query, byName, available };
});
