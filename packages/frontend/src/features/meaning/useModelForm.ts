import type { MeaningForm, MeaningStatus } from '@skillhub/contract';
import { EMBEDDING_MODELS } from '@skillhub/contract/embedding-models';
import { computed, reactive, watch } from 'vue';

export const KINDS = ['recommended', 'smallest', 'other', 'endpoint'] as const;
type Kind = (typeof KINDS)[number];

const originOf = (url = '') => (URL.canParse(url) ? new URL(url).origin : undefined);

function kindOf({ model, url }: MeaningStatus): Kind {
  if (url) return 'endpoint';
  if (!model || model === EMBEDDING_MODELS.recommended.model) return 'recommended';
  return model === EMBEDDING_MODELS.smallest.model ? 'smallest' : 'other';
}

/** The choice of a model, which starts as the one that is on and follows when that changes. */
export function useModelForm(status: () => MeaningStatus) {
  const form = reactive({ kind: kindOf(status()), other: '', url: '', name: '', apiKey: '' });
  watch(
    [() => status().model, () => status().url],
    ([model = '', url = '']) => {
      if (model) form.kind = kindOf(status());
      if (url) Object.assign(form, { url, name: model });
      else if (model && form.kind === 'other') form.other = model;
    },
    { immediate: true },
  );

  const keepsKey = computed(() => status().hasKey && originOf(form.url) === originOf(status().url));
  const request = computed((): MeaningForm => {
    const { kind, other, url, name, apiKey } = form;
    if (kind === 'endpoint') return { model: name, url, apiKey: apiKey || (keepsKey.value ? undefined : '') };
    return { model: kind === 'other' ? other : EMBEDDING_MODELS[kind].model };
  });
  const isOn = computed(() => {
    const { model, url, apiKey } = request.value;
    return model === status().model && url === status().url && !apiKey;
  });
  return { form, keepsKey, request, isOn };
}
