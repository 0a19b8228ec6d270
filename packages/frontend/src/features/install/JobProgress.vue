<script setup lang="ts">
import { LoaderCircle } from 'lucide-vue-next';
import { stepName } from './messages';
import type { Progress } from './useJob';

defineProps<{ progress: Progress }>();
</script>

<template>
  <div class="progress stack">
    <p class="row">
      <LoaderCircle class="spin muted" />
      <strong class="grow" role="status">{{ stepName(progress.step) }}</strong>
      <span class="muted">{{ progress.percent }}%</span>
    </p>
    <el-progress :percentage="progress.percent" :show-text="false" :aria-label="stepName(progress.step)" />
  </div>
</template>

<style scoped>
.progress {
  padding: 24px 0;
}
</style>
