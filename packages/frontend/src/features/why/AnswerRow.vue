<script setup lang="ts">
import type { RouteLocationRaw } from 'vue-router';
import NameTile from '../../shared/ui/NameTile.vue';

defineProps<{ to: RouteLocationRaw; name: string; emoji?: string | null; note?: string }>();
</script>

<template>
  <RouterLink :to="to" class="answer ruled row">
    <NameTile :name="name" :emoji="emoji" :size="28" />
    <span class="grow">
      <strong class="clip">{{ name }}</strong>
      <span v-if="note" class="clip muted small" :title="note">{{ note }}</span>
    </span>
    <slot />
  </RouterLink>
</template>

<style scoped>
.answer {
  gap: 10px;
  padding-block: 8px;
  color: inherit;
  outline-offset: -2px;
}
.answer:hover {
  background: var(--sunken);
}
.clip {
  display: block;
}
</style>
