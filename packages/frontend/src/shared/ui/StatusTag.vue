<script setup lang="ts">
import type { Tone } from './tone';

const { tone = 'neutral' } = defineProps<{ tone?: Tone }>();
</script>

<template>
  <span class="tag" :class="`tone-${tone}`"><slot /></span>
</template>

<style scoped>
.tag {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 4px;
  max-width: 100%;
  padding: 1px 7px;
  border-radius: 5px;
  background: color-mix(in srgb, var(--tone) 11%, transparent);
  color: var(--tone);
  font-size: 11.5px;
  font-weight: 520;
  overflow-wrap: anywhere;
}
.tag :deep(svg) {
  width: 12px;
  height: 12px;
}
</style>
