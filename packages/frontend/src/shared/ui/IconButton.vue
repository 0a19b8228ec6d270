<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <button type="button" class="icon-button" :aria-label="label" :title="label"><component :is="icon" /></button>
</template>

<style scoped>
.icon-button {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 30px;
  height: 30px;
  border-radius: var(--radius);
  color: var(--ink-muted);
}
.icon-button:hover {
  background: var(--hover);
  color: var(--ink);
}
</style>
