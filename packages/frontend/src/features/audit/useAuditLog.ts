import { computed, reactive, watch } from 'vue';
import { get, post } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { useParam, useQueryPatch, useTypedParam } from '../../shared/url';

const PAGE_SIZE = 50;
const FILTERS = ['q', 'actor', 'action', 'from', 'to'] as const;

/** The start of a day in the user's own zone, `later` days on. Anything but a date is no limit. */
function startOf(day: string, later = 0): string | undefined {
  const time = new Date(`${day}T00:00`);
  if (!/^\d{4}-\d\d-\d\d$/.test(day) || Number.isNaN(time.getTime())) return undefined;
  time.setDate(time.getDate() + later);
  return time.toISOString();
}

/** The page of the log that the URL asks for. */
export function useAuditLog() {
  const patch = useQueryPatch();
  // A new filter starts from its first page.
  const filter = (name: (typeof FILTERS)[number]) => {
    const param = useParam(name);
    return computed({ get: () => param.value, set: (value?: string) => void patch({ [name]: value, page: '' }) });
  };
  const [keyWord, actor, action, from, to] = [
    filter('q'),
    filter('actor'),
    filter('action'),
    filter('from'),
    filter('to'),
  ];
  const pageParam = useParam('page', 'push');
  const page = computed({
    get: () => (/^[1-9]\d{0,8}$/.test(pageParam.value) ? Number(pageParam.value) : 1),
    set: (value) => (pageParam.value = value > 1 ? String(value) : ''),
  });

  const entries = useQuery(() => {
    const times = { from: startOf(from.value), to: startOf(to.value, 1) };
    const words = { keyWord: keyWord.value, actor: actor.value, action: action.value };
    return post('/admin/base/sys/audit/page', { ...words, ...times, page: page.value, size: PAGE_SIZE });
  });
  const choices = useQuery(() => get('/admin/base/sys/audit/choices', {}));
  const pages = computed(() => Math.max(1, Math.ceil((entries.data?.pagination.total ?? 0) / PAGE_SIZE)));
  const filters = [keyWord, actor, action, from, to];
  watch([...filters, page], () => void entries.run());
  watch(
    () => entries.data,
    () => page.value > pages.value && patch({ page: pages.value > 1 ? pages.value : '' }),
  );

  return reactive({
    form: { words: useTypedParam(keyWord), actor, action, from: useTypedParam(from), to: useTypedParam(to), page },
    entries,
    choices,
    pages,
    filtered: computed(() => filters.some(({ value }) => value)),
    clear: () => patch(Object.fromEntries([...FILTERS, 'page'].map((name) => [name, '']))),
    refresh: () => Promise.all([entries.run(), choices.run()]),
  });
}

export type AuditView = ReturnType<typeof useAuditLog>;
