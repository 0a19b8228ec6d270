<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core';
import { Check, X } from 'lucide-vue-next';
import { computed, watchEffect } from 'vue';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { agentPage, installPage, PAGES } from '../../shared/pages';
import IconButton from '../../shared/ui/IconButton.vue';
import { useLibrary } from '../library/useLibrary';
import { t } from './messages';

const hidden = useLocalStorage('skillhub.guideHidden', false);
const library = useLibrary();
const made = useLiveQuery(async () => {
  if (hidden.value) return undefined;
  const [agents, chats] = await Promise.all([
    post('/admin/netaclaw/agent/list', {}),
    post('/admin/netaclaw/chat/list', {}),
  ]);
  return { agent: agents.length > 0, chat: chats.length > 0 };
}, ['agents_changed']);

const steps = computed(
  () =>
    [
      { key: 'installStep', to: installPage, done: library.skills.value.some(({ source }) => source !== 'local') },
      { key: 'agentStep', to: agentPage('new'), done: made.data?.agent },
      { key: 'chatStep', to: PAGES.chat, done: made.data?.chat },
    ] as const,
);
const next = computed(() => steps.value.find(({ done }) => !done));

watchEffect(() => (hidden.value ||= !next.value));
</script>

<template>
  <section v-if="!hidden && made.data && library.query.data" class="guide row" :aria-label="t('start')">
    <ol class="steps grow">
      <li v-for="(step, index) in steps" :key="step.key" :class="{ done: step.done, next: step === next }">
        <RouterLink :to="step.to" class="row" :aria-current="step === next && 'step'">
          <span class="mark"
            ><Check v-if="step.done" :aria-label="t('stepDone')" /><template v-else>{{ index + 1 }}</template></span
          >
          <span class="stack">
            <strong>{{ t(step.key) }}</strong>
            <span class="muted small">{{ t(`${step.key}Text`) }}</span>
          </span>
        </RouterLink>
      </li>
    </ol>
    <IconButton :icon="X" :label="t('dismiss')" @click="hidden = true" />
  </section>
</template>

<style scoped>
.guide {
  flex: none;
  margin: 0 var(--gutter) 16px;
  padding: 6px;
  border-radius: var(--radius-large);
  background: linear-gradient(100deg, var(--accent-wash), var(--sunken));
}
.steps {
  display: flex;
  gap: 6px;
}
li {
  flex: 1;
  min-width: 0;
}
a {
  gap: 12px;
  height: 100%;
  padding: 9px 12px;
  border-radius: var(--radius);
  color: inherit;
}
a:hover,
.next a {
  background: var(--raised);
  box-shadow:
    0 0 0 1px var(--line),
    var(--shadow-low);
}
.stack {
  gap: 0;
}
.mark {
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  color: var(--ink-muted);
  font-size: 12px;
  font-weight: 600;
}
.next .mark {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.done .mark {
  border-color: var(--accent);
  color: var(--accent);
}
@media (max-width: 760px) {
  li:not(.next) {
    display: none;
  }
}
</style>
