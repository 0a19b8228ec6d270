<script setup lang="ts">
import type { MeaningStatus } from '@skillhub/contract';
import { LoaderCircle } from 'lucide-vue-next';
import { computed } from 'vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import { t } from './messages';

/** The slot is what can be done about a failure. */
const { status } = defineProps<{ status: MeaningStatus }>();

const progress = computed(() => {
  const { state, done = 0, total } = status;
  if (!total) return undefined;
  const words =
    state === 'downloading'
      ? t('megabytesDone', { done: Math.round(done / 1e6), total: Math.round(total / 1e6) })
      : t('skillsDone', { done, total });
  return { words, percent: Math.min(100, Math.floor((done / total) * 100)) };
});
</script>

<template>
  <NoteBox v-if="status.state === 'off'" tone="info" role="status" :headline="t('off')" />
  <NoteBox v-else-if="status.state === 'on'" tone="good" role="status" :headline="t('on', { n: status.total ?? 0 })" />
  <NoteBox
    v-else-if="status.state === 'failed'"
    tone="warn"
    role="alert"
    :headline="t('failed')"
    :fix="t('failedFix')"
    :detail="status.fault"
  >
    <slot />
  </NoteBox>
  <div v-else class="working panel stack tight">
    <p class="row">
      <LoaderCircle class="spin muted" />
      <strong class="grow" role="status">{{ t(status.state) }}</strong>
      <span class="muted small">{{ progress?.words }}</span>
    </p>
    <el-progress v-if="progress" :percentage="progress.percent" :show-text="false" :aria-label="t(status.state)" />
    <p class="muted small">{{ t('meanwhile') }}</p>
  </div>
  <dl v-if="status.model" class="facts breaks">
    <dt class="muted">{{ t('model') }}</dt>
    <dd>{{ status.model }}</dd>
    <dt class="muted">{{ t('runs') }}</dt>
    <dd>{{ status.url ? t('there', { url: status.url }) : t('here') }}</dd>
  </dl>
</template>

<style scoped>
.working {
  padding: 12px 14px;
}
</style>
