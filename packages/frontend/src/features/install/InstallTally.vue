<script setup lang="ts">
import type { InstallResult } from '@skillhub/contract';
import { computed } from 'vue';
import { formatNumber } from '../../shared/format';
import StatusTag from '../../shared/ui/StatusTag.vue';
import type { Tone } from '../../shared/ui/tone';
import VirtualList from '../../shared/ui/VirtualList.vue';
import { outcomeName, resultName, t } from './messages';

const { results } = defineProps<{ results: InstallResult[] }>();

type Outcome = InstallResult['outcome'];

/** In the order shown: what needs attention comes first. */
const TONES: Record<Outcome, Tone> = {
  invalid: 'bad',
  conflict: 'warn',
  held: 'info',
  installed: 'good',
  unchanged: 'neutral',
};

const withOutcome = (wanted: Outcome) => results.filter(({ outcome }) => outcome === wanted);
const outcomes = computed(() => (Object.keys(TONES) as Outcome[]).filter((outcome) => withOutcome(outcome).length > 0));
const ordered = computed(() => outcomes.value.flatMap(withOutcome));
</script>

<template>
  <div class="row wrap" role="status">
    <h2 class="summary">{{ t('summary', { n: withOutcome('installed').length, total: results.length }) }}</h2>
    <StatusTag v-for="outcome in outcomes" :key="outcome" :tone="TONES[outcome]">
      {{ outcomeName(outcome) }} {{ formatNumber(withOutcome(outcome).length) }}
    </StatusTag>
  </div>
  <VirtualList
    v-slot="{ item }"
    class="results panel"
    :items="ordered"
    :key-of="(result) => result.path"
    :row-height="40"
    :label="t('results')"
  >
    <div class="result breaks">
      <p class="row">
        <strong class="clip">{{ item.name }}</strong>
        <span class="grow clip muted small">{{ item.path }}</span>
        <StatusTag :tone="TONES[item.outcome]">{{ outcomeName(item.outcome) }}</StatusTag>
      </p>
      <p v-if="item.detail !== 'new'" class="small">{{ resultName(item.detail) }}</p>
      <p v-if="item.reason" class="muted small" lang="en">{{ item.reason }}</p>
    </div>
  </VirtualList>
</template>

<style scoped>
.summary {
  margin-right: auto;
  font-size: 14px;
}
.results {
  max-height: 380px;
}
.result {
  margin-top: -1px;
  padding: 10px 14px;
  border-top: 1px solid var(--line);
}
</style>
