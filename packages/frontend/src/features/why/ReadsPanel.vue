<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { formatDay, formatNumber } from '../../shared/format';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { t } from './messages';
import { usePeriod } from './usePeriod';

const ReadsChart = defineAsyncComponent(() => import('./ReadsChart.vue'));

/** Without an id, the sum over all. */
const { agentId, skillId } = defineProps<{ agentId?: number; skillId?: number }>();

const { choice, options, days } = usePeriod();
const query = useLiveQuery(
  () => get('/admin/netaclaw/reads/days', { agentId, skillId, days: days.value }),
  ['reads_changed'],
  [days],
);
const read = computed(() => query.data?.days.filter(({ reads }) => reads > 0).reverse() ?? []);
const summary = computed(() =>
  t('total', { n: read.value.reduce((sum, { reads }) => sum + reads, 0), days: days.value }),
);
</script>

<template>
  <section class="reads panel stack" role="group" :aria-label="t('reads')">
    <header class="row wrap">
      <h3 class="grow">{{ t('reads') }}</h3>
      <el-segmented v-model="choice" size="small" :options="options" :aria-label="t('period')" />
    </header>
    <AsyncView v-slot="{ data }" :query="query">
      <template v-if="read.length > 0">
        <p>{{ summary }}</p>
        <div class="plot"><ReadsChart :days="data.days" :label="summary" /></div>
        <details class="small">
          <summary class="muted">{{ t('table') }}</summary>
          <table>
            <thead>
              <tr>
                <th>{{ t('day') }}</th>
                <th>{{ t('reads') }}</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="{ day, reads } in read" :key="day">
                <td>{{ formatDay(day) }}</td>
                <td>{{ formatNumber(reads) }}</td>
              </tr>
            </tbody>
          </table>
        </details>
      </template>
      <p v-else>{{ t('noReads') }}</p>
      <p class="muted small">{{ t('since', { day: formatDay(data.since) }) }}</p>
    </AsyncView>
  </section>
</template>

<style scoped>
.reads {
  gap: 8px;
  padding: 12px 14px;
}
.plot {
  height: 132px;
}
table {
  width: 100%;
  margin-top: 6px;
  font-variant-numeric: tabular-nums;
  text-align: left;
}
tr > :last-child {
  text-align: right;
}
</style>
