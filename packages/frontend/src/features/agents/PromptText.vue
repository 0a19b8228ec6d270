<script setup lang="ts">
import type { PromptPart } from '@skillhub/contract';
import { computed, useTemplateRef, watch } from 'vue';

const { text, marked = undefined } = defineProps<{ text: string; marked?: PromptPart }>();

const pieces = computed(() => {
  const start = marked?.start ?? text.length;
  const end = start + (marked?.chars ?? 0);
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
});
const frame = useTemplateRef('frame');
watch(
  () => marked?.start,
  () => {
    const mark = frame.value?.querySelector('mark');
    if (mark) frame.value?.scrollTo({ top: mark.offsetTop - 24 });
  },
  { flush: 'post' },
);
</script>

<template>
  <pre
    ref="frame"
    class="prompt verbatim scroll"
    tabindex="0">{{ pieces[0] }}<mark v-if="pieces[1]">{{ pieces[1] }}</mark>{{ pieces[2] }}</pre>
</template>

<style scoped>
.prompt {
  position: relative;
  max-height: 62vh;
}
mark {
  background: var(--el-color-primary-light-8);
  color: inherit;
}
</style>
