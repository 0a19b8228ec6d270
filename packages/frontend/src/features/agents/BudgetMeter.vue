<script setup lang="ts">
import { t } from './messages';

defineProps<{ title: string; use: { chars: number; budget: number }; over?: boolean; count: string }>();
</script>

<template>
  <section class="stack">
    <h3>{{ title }}</h3>
    <el-progress
      :percentage="Math.min(100, (100 * use.chars) / use.budget)"
      :show-text="false"
      :color="over ? 'var(--warn)' : undefined"
      :aria-label="title"
    />
    <p class="figures row wrap muted small">
      <span>{{ t('catalogueSize', { chars: use.chars, budget: use.budget }) }}</span>
      <span>{{ count }}</span>
    </p>
    <slot />
  </section>
</template>

<style scoped>
.figures {
  justify-content: space-between;
  margin-top: -4px;
}
</style>
