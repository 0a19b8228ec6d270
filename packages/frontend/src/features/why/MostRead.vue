<script setup lang="ts">
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { formatNumber } from '../../shared/format';
import { whyPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { t } from './messages';
import { usePeriod } from './usePeriod';

const { agentId } = defineProps<{ agentId?: number }>();

const { days } = usePeriod();
const query = useLiveQuery(
  () => get('/admin/netaclaw/reads/top', { agentId, days: days.value }),
  ['reads_changed', 'skills_changed'],
  [days],
);
</script>

<template>
  <section class="top panel stack" role="group" :aria-label="t('top')">
    <h3>{{ t('top') }}</h3>
    <AsyncView v-slot="{ data }" :query="query">
      <ol v-if="data.length > 0" class="stack tight">
        <li v-for="{ skillId, name, reads } in data" :key="skillId" class="row">
          <RouterLink :to="whyPage({ agent: agentId, skill: skillId })" class="link clip">{{ name }}</RouterLink>
          <span class="count muted">{{ formatNumber(reads) }}</span>
        </li>
      </ol>
      <p v-else class="muted">{{ t('noReads') }}</p>
    </AsyncView>
  </section>
</template>

<style scoped>
.top {
  gap: 8px;
  padding: 12px 14px;
}
.count {
  margin-left: auto;
  font-variant-numeric: tabular-nums;
}
</style>
