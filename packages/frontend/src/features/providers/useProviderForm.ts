import type { Provider, ProviderForm } from '@skillhub/contract';
import { computed, reactive, watch } from 'vue';
import { post } from '../../shared/api/http';
import { ProblemError } from '../../shared/api/problem';
import { useAsync } from '../../shared/async';
import { t } from './messages';
import { CUSTOM } from './presets';

const originOf = (url: string) => (URL.canParse(url) ? new URL(url).origin : url);

/** Providers write 128k or 1M. Read as thousands, these never overstate the size. */
function readTokens(typed: string): number | null {
  const text = typed
    .normalize('NFKC')
    .replace(/[\s,_]/g, '')
    .toLowerCase();
  if (!text) return null;
  const [, digits, unit] = /^(\d+|\d+\.\d+(?=[km]))([km]?)$/.exec(text) ?? [];
  if (!digits) throw new ProblemError({ error: 'VALIDATION', message: t('contextWrong') });
  return Math.round(Number(digits) * (unit === 'm' ? 1e6 : unit === 'k' ? 1e3 : 1));
}

export function useProviderForm(saved: Provider | undefined, makeDefault: boolean) {
  const { name, kind, baseUrl } = saved ?? CUSTOM;
  const form = reactive({
    name,
    kind,
    baseUrl,
    model: saved?.model ?? '',
    contextTokens: String(saved?.contextTokens ?? ''),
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
    contextTokens: readTokens(form.contextTokens),
    apiKey: form.dropKey ? '' : form.apiKey.trim() || undefined,
    isDefault: form.isDefault,
  });

  const test = useAsync(async () => post('/admin/netaclaw/provider/test', request()));
  const save = useAsync(async () => post('/admin/netaclaw/provider/save', request()));
  // A verdict holds only for the settings that were tested.
  watch(form, test.reset);

  return { form, needsKeyAgain, test, save };
}
