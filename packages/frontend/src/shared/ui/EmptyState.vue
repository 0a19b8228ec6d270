<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text?: string }>();
</script>

<template>
  <div class="empty">
    <span class="badge panel"><component :is="icon" /></span>
    <h2 class="breaks">{{ title }}</h2>
    <p v-if="text" class="muted breaks">{{ text }}</p>
    <div v-if="$slots.default" class="actions row wrap"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 4px;
  max-width: 440px;
  margin: auto;
  padding: 32px 20px;
  text-align: center;
}
.badge {
  display: grid;
  place-items: center;
  width: 44px;
  height: 44px;
  margin-bottom: 10px;
  color: var(--accent);
}
.badge svg {
  width: 20px;
  height: 20px;
}
.actions {
  justify-content: center;
  margin-top: 12px;
}
</style>
