<script setup lang="ts">
import type { Fact } from './facts';

defineProps<{ facts: Fact[] }>();
</script>

<template>
  <dl class="facts">
    <template v-for="[label, value] in facts" :key="label">
      <dt class="muted">{{ label }}</dt>
      <dd class="breaks">
        <a v-if="/^https?:\/\/\S+$/.test(value)" :href="value" target="_blank" rel="noopener noreferrer">{{ value }}</a>
        <template v-else>{{ value }}</template>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
.facts {
  display: grid;
  grid-template-columns: min(170px, 34%) minmax(0, 1fr);
  gap: 6px 12px;
}
</style>
