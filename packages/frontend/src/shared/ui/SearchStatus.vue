<script setup lang="ts">
import { LoaderCircle, TriangleAlert } from 'lucide-vue-next';
import { computed } from 'vue';
import { defineMessages } from '../i18n';
import { useMeaningStatus } from '../meaning';
import { searchSettingsPage } from '../pages';

/** One quiet line while search by meaning is catching up or has failed, and otherwise nothing. */
const t = defineMessages('searchStatus', {
  preparing: [
    'The search model is being set up. Word search works meanwhile.',
    '正在准备搜索模型，期间可按关键词搜索。',
  ],
  indexing: [
    'Search by meaning is catching up: {done} of {total} skills.',
    '语义搜索正在建立索引：{done} / {total} 个技能。',
  ],
  failed: ['The search model failed. Word search carries on.', '搜索模型出错，关键词搜索照常可用。'],
  settings: ['Search settings', '搜索设置'],
});

const status = useMeaningStatus();
const line = computed(() => {
  const { state = 'off', done = 0, total = 0 } = status.data ?? {};
  if (state === 'off' || state === 'on') return '';
  return t(state === 'indexing' || state === 'failed' ? state : 'preparing', { done, total });
});
</script>

<template>
  <p v-if="line" class="search-status row muted small">
    <TriangleAlert v-if="status.data?.state === 'failed'" class="tone-warn" />
    <LoaderCircle v-else class="spin" />
    <span>
      {{ line }}
      <RouterLink class="link" :to="searchSettingsPage">{{ t('settings') }}</RouterLink>
    </span>
  </p>
</template>

<style scoped>
.tone-warn {
  color: var(--tone);
}
</style>
