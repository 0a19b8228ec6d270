import type { Provider, ProviderForm } from '@skillhub/contract';
import { computed, reactive, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { CUSTOM } from './presets';

const originOf = (url: string) => (URL.canParse(url) ? new URL(url).origin : url);

export function useProviderForm(saved: Provider | undefined, makeDefault: boolean) {
  const { name, kind, baseUrl } = saved ?? CUSTOM;
  const form = reactive({
    name,
    kind,
    baseUrl,
    model: saved?.model ?? '',
    apiKey: '',
    dropKey: false,
    isDefault: saved?.isDefault ?? makeDefault,
  });

  /** The server sends a stored key only to the origin that it was entered for. */
  const needsKeyAgain = computed(
    () => saved?.hasKey === true && !form.dropKey && originOf(form.baseUrl.trim()) !== originOf(saved.baseUrl),
  );

  const request = (): ProviderForm => ({
    id: saved?.id,
    name: form.name.trim() || form.model.trim().slice(0, 100),
    kind: form.kind,
    baseUrl: form.baseUrl.trim(),
    model: form.model.trim(),
    apiKey: form.dropKey ? '' : form.apiKey.trim() || undefined,
    isDefault: form.isDefault,
  });

  const test = useAsync(() => post('/admin/netaclaw/provider/test', request()));
  const save = useAsync(() => post('/admin/netaclaw/provider/save', request()));
  // A verdict holds only for the settings that were tested.
  watch(form, test.reset);

  return { form, needsKeyAgain, test, save };
}
