<script setup lang="ts">
import { Check } from 'lucide-vue-next';
import { t } from './messages';
import { STAGES, useBuilder } from './useBuilder';

const { stage, open, work } = useBuilder();
</script>

<template>
  <nav :aria-label="t('stages')">
    <ol class="row">
      <li v-for="(name, at) in STAGES" :key="name" class="row">
        <button
          class="row"
          :disabled="!open.includes(name) || (work.state.pending && at > STAGES.indexOf(stage))"
          :aria-label="t(name)"
          :aria-current="name === stage ? 'step' : undefined"
          @click="stage = name"
        >
          <span class="mark" :class="{ past: at < STAGES.indexOf(stage) }">
            <Check v-if="at < STAGES.indexOf(stage)" />
            <template v-else>{{ at + 1 }}</template>
          </span>
          <span :class="{ 'wide-only': name !== stage }">{{ t(name) }}</span>
        </button>
      </li>
    </ol>
  </nav>
</template>

<style scoped>
nav {
  padding: 0 var(--gutter) 14px;
  border-bottom: 1px solid var(--line);
}
ol {
  max-width: 780px;
  margin: 0 auto;
}
li {
  flex: 1 0 auto;
}
li:last-child {
  flex: none;
}
li:not(:last-child)::after {
  flex: 1;
  border-top: 1px solid var(--line-strong);
  content: '';
}
button {
  border-radius: var(--radius);
  color: var(--ink-muted);
  font-weight: 500;
}
button:disabled {
  cursor: default;
}
button:enabled:hover,
[aria-current] {
  color: var(--ink);
}
.mark {
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: var(--hover);
  font-size: 12px;
}
.past {
  background: var(--accent-wash);
  color: var(--accent);
}
[aria-current] .mark {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
