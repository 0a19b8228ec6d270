<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue';
import { t } from './messages';

const { text } = defineProps<{ text: string }>();

const box = useTemplateRef('box');
/** It keeps to the end, unless the reader has scrolled up. */
let follows = true;
const follow = () => follows && box.value?.scrollTo({ top: box.value.scrollHeight });
function onScroll() {
  if (box.value) follows = box.value.scrollHeight - box.value.scrollTop - box.value.clientHeight < 24;
}
onMounted(follow);
watch(() => text, follow, { flush: 'post' });
</script>

<template>
  <pre ref="box" class="scroll breaks" role="log" :aria-label="t('log')" lang="en" tabindex="0" @scroll="onScroll">{{
    text
  }}</pre>
</template>

<style scoped>
pre {
  max-height: 200px;
  padding: 10px 12px;
  outline-offset: -2px;
  background: var(--sunken);
  font-size: 11.5px;
  white-space: pre-wrap;
}
</style>
