import { createSharedComposable } from '@vueuse/core';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';

/** The pending proposals, kept current. A change to a skill can make one stale. */
export const useProposals = createSharedComposable(() => {
  const query = useLiveQuery(() => post('/admin/netaclaw/proposal/list', {}), ['proposals_changed', 'skills_changed']);
  /** Those for one skill that can still be approved. */
  const about = (id: number) => query.data?.filter(({ skillId, stale }) => skillId === id && !stale) ?? [];
  return { query, about };
});
