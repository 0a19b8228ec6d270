<script setup lang="ts">
import { File } from 'lucide-vue-next';
import { formatSize } from '../../shared/format';

/** `note` takes the place of the size. */
defineProps<{ name: string; size: number; note?: string }>();
</script>

<template>
  <span class="file row" :title="name">
    <File class="kind" />
    <bdi class="clip">{{ name }}</bdi>
    <span class="size muted small">{{ note ?? formatSize(size) }}</span>
    <slot />
  </span>
</template>

<style scoped>
.file {
  gap: 6px;
  max-width: 340px;
  height: 32px;
  padding: 0 9px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: 13px;
}
.kind {
  color: var(--accent);
}
.size {
  flex: none;
}
</style>
