<script setup lang="ts">
defineProps<{ words: string[]; label: string }>();
</script>

<template>
  <ul class="words row wrap small" :aria-label="label">
    <li v-for="word in words" :key="word" class="clip">{{ word }}</li>
  </ul>
</template>

<style scoped>
.words {
  gap: 4px;
}
li {
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 5px;
  color: var(--ink-soft);
}
</style>
