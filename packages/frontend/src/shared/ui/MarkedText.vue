<script setup lang="ts">
import type { Marked } from '@skillhub/contract';

defineProps<{ pieces: Marked }>();
</script>

<template>
  <template v-for="(piece, at) in pieces" :key="at">
    <mark v-if="at % 2">{{ piece }}</mark>
    <template v-else>{{ piece }}</template>
  </template>
</template>

<style scoped>
mark {
  border-radius: 2px;
  background: color-mix(in srgb, var(--accent) 18%, transparent);
  color: var(--ink);
}
</style>
