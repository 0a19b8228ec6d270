<script setup lang="ts">
import type { RepositoryStats } from '@skillhub/contract';
import { Star } from 'lucide-vue-next';
import { formatDay, formatNumber } from '../../shared/format';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';

defineProps<{ stats: RepositoryStats | null; brief?: boolean }>();
</script>

<template>
  <span v-if="stats" class="repository row muted small">
    <span
      class="stars row"
      role="img"
      :aria-label="t('stars', { n: stats.stars })"
      :title="t('stars', { n: stats.stars })"
      ><Star />{{ formatNumber(stats.stars) }}</span
    >
    <span v-if="stats.pushedAt && !brief">{{ t('pushed', { time: formatDay(stats.pushedAt) }) }}</span>
    <StatusTag v-if="stats.archived">{{ t('archived') }}</StatusTag>
  </span>
</template>

<style scoped>
.repository {
  flex: none;
}
.stars {
  gap: 3px;
}
svg {
  width: 12px;
  height: 12px;
}
</style>
