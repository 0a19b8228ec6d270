<script setup lang="ts">
import type { RouteLocationRaw } from 'vue-router';

defineProps<{ to: RouteLocationRaw; title: string; note: string; current: boolean }>();
</script>

<template>
  <div class="entry row" :class="{ current }">
    <RouterLink :to="to" class="row grow" :aria-current="current">
      <slot name="icon" />
      <span class="grow">
        <strong class="clip">{{ title }}</strong>
        <span class="clip muted small">{{ note }}</span>
      </span>
      <slot name="mark" />
    </RouterLink>
    <span class="action"><slot /></span>
  </div>
</template>

<style scoped>
.entry {
  flex: none;
  gap: 0;
  padding-right: 4px;
  border-radius: var(--radius);
}
.entry:hover {
  background: var(--sunken);
}
.entry.current {
  background: var(--accent-wash);
}
a {
  gap: 10px;
  padding: 7px 6px 7px 10px;
  border-radius: var(--radius);
  color: inherit;
}
.clip {
  display: block;
}
@media (hover: hover) {
  .entry:not(:hover, :focus-within, .current) .action {
    opacity: 0;
  }
}
</style>
