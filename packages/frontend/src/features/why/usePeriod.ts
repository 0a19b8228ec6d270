import { computed } from 'vue';
import { useChoiceParam } from '../../shared/url';
import { t } from './messages';

/** How many days the counts on this page cover. It lives in the URL. */
export function usePeriod() {
  const choice = useChoiceParam('days', ['30', '7', '90']);
  return {
    choice,
    days: computed(() => Number(choice.value)),
    options: computed(() => [7, 30, 90].map((n) => ({ value: String(n), label: t('days', { n }) }))),
  };
}
