import { watchDebounced } from '@vueuse/core';
import { computed } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync, useQuery } from '../../shared/async';
import { nameFor } from './steps';
import { useBuilder } from './useBuilder';
import { isChosen } from './useChoices';

/** The preview for the name and the agent as they stand, and consent to just that. */
export function useConsent() {
  const { draftId, session } = useBuilder();
  const suggested = nameFor(session.value.plan.goal);
  const name = computed({
    get: () => session.value.name ?? suggested,
    set: (now) => (session.value.name = now),
  });
  const target = computed(() => ({ name: name.value.trim() || suggested, agentId: session.value.agentId }));

  const preview = useQuery(() =>
    post('/admin/netaclaw/builder/preview', { plan: session.value.plan, ...target.value }),
  );
  watchDebounced(target, () => void preview.run(), { debounce: 300 });

  const undecided = computed(
    () =>
      preview.data?.matters.filter(
        ({ id, choices }) => !choices.some((choice) => choice === session.value.decisions[id]),
      ).length ?? 0,
  );
  const isReady = computed(() => {
    const order = preview.pending || preview.problem ? undefined : preview.data?.order;
    return order?.name === target.value.name && order.agentId === target.value.agentId && undecided.value === 0;
  });

  const install = useAsync(async () => {
    if (!preview.data) return;
    const { order, matters } = preview.data;
    const decisions = Object.entries(session.value.decisions).filter(([id]) => matters.some((each) => each.id === id));
    const installed = await post('/admin/netaclaw/builder/install', {
      order,
      decisions: Object.fromEntries(decisions),
    });
    session.value = { ...session.value, name: order.name, installed };
    // The stack is there either way, and a draft that stays can be deleted from the list.
    if (draftId) await post('/admin/netaclaw/builder/draft/delete', { id: draftId }).catch(() => {});
  });

  /** What would be installed is no longer what was recommended, or the server found that it is not what was previewed. */
  const isStale = computed(() => {
    const shown = session.value.recommendation?.candidates.filter(isChosen) ?? [];
    const skills = preview.data?.skills ?? shown;
    const isSame = skills.every(({ key, fingerprint }) =>
      shown.some((each) => each.key === key && each.fingerprint === fingerprint),
    );
    return (
      !isSame ||
      skills.length !== shown.length ||
      ['SOURCE_CHANGED', 'UNDECIDED'].includes(install.problem?.error ?? '')
    );
  });

  return { name, suggested, preview, undecided, isReady, isStale, install };
}
