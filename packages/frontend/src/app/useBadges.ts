import { computed } from 'vue';
import { useLibrary } from '../features/library/useLibrary';
import { useProposals } from '../features/library/useProposals';
import { useUpdates } from '../features/library/useUpdates';
import { can } from '../shared/session';

/** The counts beside the sections. Held by the sidebar, their lists are loaded once for each log-in, not each page. */
export function useBadges() {
  const lists = can('operator') && { library: useLibrary(), updates: useUpdates(), proposals: useProposals() };
  return {
    skills: computed(() => (lists ? lists.library.query.data?.length : undefined)),
    waiting: computed((): Record<string, number | undefined> =>
      lists ? { updates: lists.updates.available.value.length, inbox: lists.proposals.query.data?.length } : {},
    ),
  };
}
