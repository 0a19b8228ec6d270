<script setup lang="ts">
import type { DayReads } from '@skillhub/contract';
import { useMutationObserver } from '@vueuse/core';
import { BarController, BarElement, CategoryScale, Chart, LinearScale, Tooltip } from 'chart.js';
import { onUnmounted, ref, useTemplateRef, watchPostEffect } from 'vue';
import { formatDay } from '../../shared/format';
import { locale } from '../../shared/i18n';
import { t } from './messages';

const { days } = defineProps<{ days: DayReads[]; label: string }>();

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

// A canvas knows nothing of CSS, so it is painted again when the theme's class changes.
function readTheme() {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string) => style.getPropertyValue(`--${name}`);
  return {
    bar: token('accent'),
    line: token('line'),
    ink: token('ink-muted'),
    font: { family: token('font'), size: 11 },
  };
}
const theme = ref(readTheme());
useMutationObserver(document.documentElement, () => (theme.value = readTheme()), { attributeFilter: ['class'] });

const canvas = useTemplateRef('canvas');
let chart: Chart<'bar'> | undefined;

watchPostEffect(() => {
  if (!canvas.value) return;
  const { bar, line, ink, font } = theme.value;
  const ticks = { color: ink, font: { ...font }, maxRotation: 0, maxTicksLimit: 4 };
  chart ??= new Chart(canvas.value, { type: 'bar', data: { datasets: [] } });
  chart.data = {
    labels: days.map(({ day }) => formatDay(day, 'brief')),
    datasets: [{ label: t('reads'), data: days.map(({ reads }) => reads), backgroundColor: bar, borderRadius: 2 }],
  };
  chart.options = {
    locale: locale.value,
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'index', intersect: false },
    plugins: { tooltip: { displayColors: false } },
    scales: {
      x: { ticks, grid: { display: false }, border: { color: line } },
      y: { ticks: { ...ticks, precision: 0 }, grid: { color: line, drawTicks: false }, border: { display: false } },
    },
  };
  chart.update();
});
onUnmounted(() => chart?.destroy());
</script>

<template>
  <div class="chart"><canvas ref="canvas" role="img" :aria-label="label" /></div>
</template>

<style scoped>
.chart {
  position: relative;
  height: 100%;
}
</style>
