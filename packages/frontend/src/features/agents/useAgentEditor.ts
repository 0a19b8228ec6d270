import type { Agent, AgentPatch } from '@skillhub/contract';
import { computed } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { attempt, confirmDanger, toast } from '../../shared/feedback';
import { common } from '../../shared/messages';
import { useRescue } from '../../shared/rescue';
import { useUnsavedGuard } from '../../shared/unsaved';
import { t } from './messages';
import { useAgentDraft } from './useAgentDraft';

/** The agent as it would be if saved now, in the form that the preview routes take. */
export interface AgentSubject {
  id?: number;
  draft: AgentPatch;
}

/** `show` opens an agent, or with no id the list, once the list holds the change. */
export function useAgentEditor(agent: () => Agent | undefined, show: (id?: number) => Promise<void>) {
  const { form, patch, dirty, markSaved } = useAgentDraft(agent);
  useUnsavedGuard(dirty, 'id');
  Object.assign(
    form,
    useRescue(`agent/${agent()?.id}`, dirty, () => patch.value),
  );

  // A draft may have no name yet.
  const subject = computed<AgentSubject>(() => ({
    id: agent()?.id,
    draft: { ...form, name: form.name.trim() || undefined },
  }));

  const save = useAsync(async () => {
    form.name = form.name.trim();
    const [id, sent] = [agent()?.id, patch.value];
    const added = await (id === undefined
      ? post('/admin/netaclaw/agent/add', form)
      : post('/admin/netaclaw/agent/update', { ...sent, id }));
    markSaved(sent);
    toast(common('saved'));
    if (added) await show(added.id);
  });

  async function remove({ id, name }: Agent) {
    const agreed = await confirmDanger({
      title: t('deleteTitle', { name }),
      text: t('deleteText'),
      action: common('delete'),
    });
    if (!agreed || !(await attempt(() => post('/admin/netaclaw/agent/delete', { id })))) return;
    markSaved(patch.value);
    await show();
  }

  return { form, dirty, subject, save, remove };
}
