<script setup lang="ts">
import type { DiscoveredSkill, InstallResult } from '@skillhub/contract';
import { computed } from 'vue';
import { formatNumber } from '../../shared/format';
import { proposalPage } from '../../shared/pages';
import StatusTag from '../../shared/ui/StatusTag.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import { outcomeName, t } from './messages';
import { OUTCOME_TONES, tally } from './tally';

const { results, found } = defineProps<{ results: InstallResult[]; found: DiscoveredSkill[] }>();

const groups = computed(() => tally(results, found));
const rows = computed(() => groups.value.flatMap((group) => group.rows));
const installed = computed(() => results.filter(({ outcome }) => outcome === 'installed').length);
const unticked = computed(() => found.length - rows.value.length);
</script>

<template>
  <div class="row wrap" role="status">
    <h2 class="summary">{{ t('summary', { n: installed, total: found.length }) }}</h2>
    <StatusTag v-for="group in groups" :key="group.outcome" :tone="OUTCOME_TONES[group.outcome]">
      {{ outcomeName(group.outcome) }} {{ formatNumber(group.rows.length) }}
    </StatusTag>
    <StatusTag v-if="unticked > 0">{{ t('unticked', { n: unticked }) }}</StatusTag>
  </div>
  <VirtualList
    v-slot="{ item }"
    class="results panel"
    :items="rows"
    :key-of="(row) => row.path"
    :row-height="40"
    :label="t('results')"
  >
    <div class="ruled breaks">
      <p class="row">
        <strong class="clip">{{ item.name }}</strong>
        <span class="grow clip muted small">{{ item.path }}</span>
        <StatusTag :tone="OUTCOME_TONES[item.outcome]">{{ outcomeName(item.outcome) }}</StatusTag>
      </p>
      <p v-if="item.why" class="small">{{ item.why.headline }}</p>
      <p v-if="item.why?.detail ?? item.why?.fix" class="muted small" lang="en">
        {{ item.why.detail ?? item.why.fix }}
      </p>
      <RouterLink v-if="item.proposalId" :to="proposalPage(item.proposalId)" class="link small">{{
        t(item.outcome === 'held' ? 'review' : 'resolve')
      }}</RouterLink>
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
</style>
