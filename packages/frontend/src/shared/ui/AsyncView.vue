<script setup lang="ts" generic="Data">
import type { AsyncState } from '../async';
import { common } from '../messages';
import ProblemNote from './ProblemNote.vue';

defineProps<{ query: AsyncState<Data> }>();
defineSlots<{ default?: (props: { data: Data }) => unknown }>();
</script>

<template>
  <div v-if="query.problem" class="failed">
    <ProblemNote :problem="query.problem">
      <el-button size="small" @click="query.run()">{{ common('retry') }}</el-button>
    </ProblemNote>
  </div>
  <slot v-if="query.data !== undefined" :data="query.data" />
  <div v-else-if="!query.problem" class="skeleton stack" role="status" :aria-label="common('loading')">
    <span v-for="width in [40, 85, 65]" :key="width" :style="{ width: `${width}%` }" />
  </div>
</template>

<style scoped>
.failed,
.skeleton {
  width: 100%;
  max-width: 720px;
  padding: 16px;
}
.skeleton span {
  height: 12px;
  border-radius: 6px;
  background: var(--hover);
  animation: pulse 0.8s 0.15s infinite alternate backwards;
}
@keyframes pulse {
  from {
    opacity: 0;
  }
}
</style>
