import type { StackInfo, StackProfile } from '@skillhub/contract';
import { computed, ref, shallowRef, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { attempt, confirmDanger, toast } from '../../shared/feedback';
import { formatList } from '../../shared/format';
import { common } from '../../shared/messages';
import { useRescue } from '../../shared/rescue';
import { useUnsavedGuard } from '../../shared/unsaved';
import { t } from './messages';

const BLANK: StackProfile = { name: '', skills: [], routes: [], outsideSearch: 'only-for-uncovered-capabilities' };

const profileOf = ({ name, skills, routes, outsideSearch }: StackProfile = BLANK): StackProfile => ({
  name: name.trim(),
  skills: [...skills],
  routes: routes.map(({ intent, examples, primary, supporting }) => ({
    intent: intent.trim(),
    examples: examples.flatMap((example) => example.trim() || []),
    primary,
    supporting: [...supporting],
  })),
  outsideSearch,
});
const differ = (a?: StackProfile, b?: StackProfile) => JSON.stringify(profileOf(a)) !== JSON.stringify(profileOf(b));

/** A stack's profile while it is edited. `show` opens a stack, or with no id the list, once the list holds the change. */
export function useStackEditor(stack: () => StackInfo | undefined, show: (id?: number) => Promise<void>) {
  const base = shallowRef<StackProfile | undefined>(stack());
  const form = ref(profileOf(base.value));
  const dirty = computed(() => differ(form.value, base.value));
  useUnsavedGuard(dirty, 'id');
  const rescued = useRescue(`stack/${stack()?.id}`, dirty, () => [base.value, form.value] as const);
  if (rescued) [base.value, form.value] = rescued;

  function loadLatest() {
    form.value = profileOf((base.value = stack()));
    save.reset();
  }
  watch(stack, (now) => {
    if (!differ(now, form.value)) base.value = now;
    else if (!dirty.value) loadLatest();
  });
  /** Also when only a skill was renamed: the form's names would then mean other skills. */
  const stale = computed(() => dirty.value && !save.pending && differ(stack(), base.value));

  const save = useAsync(async () => {
    const [known, sent] = [stack(), profileOf(form.value)];
    const { id } = await (known
      ? post('/admin/netaclaw/stack/update', { ...sent, id: known.id, baseRevision: known.revision })
      : post('/admin/netaclaw/stack/add', sent));
    base.value = sent;
    toast(common('saved'));
    await show(id);
  });

  async function remove({ id, name, agents }: StackInfo) {
    const names = formatList(agents.map((agent) => agent.name));
    const text = names ? t('deleteUsed', { names }) : t('deleteText');
    if (!(await confirmDanger({ title: t('deleteTitle', { name }), text, action: common('delete') }))) return;
    if (!(await attempt(() => post('/admin/netaclaw/stack/delete', { id, detach: agents.length > 0 })))) return;
    loadLatest();
    await show();
  }

  return { form, dirty, stale, loadLatest, save, remove };
}
