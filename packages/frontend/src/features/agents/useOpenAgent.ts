import type { Agent } from '@skillhub/contract';
import { computed, type Ref } from 'vue';

/** The agent that the URL names, or with no id the first. Once open it stays open, however the list changes. */
export function useOpenAgent(id: Ref<string>, agents: () => Agent[] | undefined) {
  return computed<Agent | undefined>((before) => {
    const find = (wanted: number | undefined) => agents()?.find((agent) => agent.id === wanted);
    if (!id.value) return find(before?.id) ?? agents()?.[0];
    return find(Number(id.value)) ?? (before?.id === Number(id.value) ? before : undefined);
  });
}
