import { computed, reactive } from 'vue';
import { useParam } from '../../shared/url';
import { useAgents } from '../agents/useAgents';

/** The agent in the URL, if any. One that has been deleted counts as none. */
export function useChosenAgent() {
  const agents = useAgents();
  const param = useParam('agent');
  const agent = computed(() => agents.data?.find(({ id }) => String(id) === param.value));
  return reactive({
    all: computed(() => agents.data ?? []),
    name: computed(() => agent.value?.name),
    id: computed({
      get: () => (agents.data ? agent.value?.id : Number(param.value) || undefined),
      set: (id) => (param.value = id ? String(id) : ''),
    }),
  });
}
