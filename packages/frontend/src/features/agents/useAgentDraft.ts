import type { Agent, AgentPatch } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { computed, shallowReactive, shallowRef, watch } from 'vue';

export type AgentSettings = Required<AgentPatch>;

const BLANK: AgentSettings = {
  name: '',
  description: '',
  systemPrompt: '',
  skills: [],
  alwaysLoad: [],
  alwaysList: [],
  tools: [],
  network: [],
  autoApprove: false,
  app: null,
  stackId: null,
  injectionBudget: LIMITS.injectionChars,
  providerId: null,
  catalogueBudget: LIMITS.catalogueChars,
};
const FIELDS = Object.keys(BLANK) as (keyof AgentSettings)[];

const comparable = (value: unknown) => JSON.stringify(Array.isArray(value) ? value.toSorted() : value);
const pick = (from: AgentSettings, fields: typeof FIELDS): AgentPatch =>
  Object.fromEntries(fields.map((field) => [field, from[field]]));

/** An agent's settings while they are edited. A field that the user has not changed follows the server. */
export function useAgentDraft(agent: () => Agent | undefined) {
  const base = shallowRef<AgentSettings>(agent() ?? BLANK);
  const form = shallowReactive<AgentSettings>({ ...BLANK, ...pick(base.value, FIELDS) });
  const changed = computed(() => FIELDS.filter((field) => comparable(form[field]) !== comparable(base.value[field])));

  watch(agent, (now) => {
    if (!now) return;
    Object.assign(
      form,
      pick(
        now,
        FIELDS.filter((field) => !changed.value.includes(field)),
      ),
    );
    base.value = now;
  });

  return {
    form,
    /** Only what the user changed, so that a save leaves other people's changes alone. */
    patch: computed(() => pick(form, changed.value)),
    dirty: computed(() => changed.value.length > 0),
    markSaved: (saved: AgentPatch) => (base.value = { ...base.value, ...saved }),
  };
}
