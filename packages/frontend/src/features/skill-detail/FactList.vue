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
