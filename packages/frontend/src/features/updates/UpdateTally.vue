<script setup lang="ts">
import type { UpdateResult } from '@skillhub/contract';
import { computed } from 'vue';
import { formatNumber } from '../../shared/format';
import { proposalPage } from '../../shared/pages';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { outcomeName, t } from './messages';
import { groupByTone } from './standing';

const { results } = defineProps<{ results: UpdateResult[] }>();

const TONES = {
  failed: 'bad',
  conflict: 'warn',
  held: 'info',
  merged: 'good',
  updated: 'good',
  unchanged: 'neutral',
} as const;
const groups = computed(() => groupByTone(results, TONES, ({ outcome }) => outcome));
const updated = computed(() => results.filter(({ outcome }) => TONES[outcome] === 'good').length);
</script>

<template>
  <div class="stack">
    <div class="row wrap" role="status">
      <h2>{{ t('summary', { n: updated, total: results.length }) }}</h2>
      <StatusTag v-for="{ key, tone, items } in groups" :key="key" :tone="tone">
        {{ outcomeName(key) }} {{ formatNumber(items.length) }}
      </StatusTag>
    </div>
    <ShortList v-slot="{ item }" class="panel divided" :items="groups.flatMap(({ items }) => items)" :step="100">
      <div class="stack tight">
        <p class="row wrap">
          <strong class="grow clip">{{ item.name }}</strong>
          <RouterLink v-if="item.proposalId" :to="proposalPage(item.proposalId)" class="link">{{
            t('inInbox')
          }}</RouterLink>
          <StatusTag :tone="TONES[item.outcome]">{{ outcomeName(item.outcome) }}</StatusTag>
        </p>
        <ProblemNote :problem="item.failure" />
      </div>
    </ShortList>
  </div>
</template>

<style scoped>
h2 {
  margin-right: auto;
}
</style>
