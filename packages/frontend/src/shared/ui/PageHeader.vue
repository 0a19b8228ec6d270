<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <header class="page-header row">
    <slot name="before" />
    <h1 class="grow clip">{{ title }}</h1>
    <slot />
  </header>
</template>

<style scoped>
.page-header {
  flex: none;
  height: 60px;
  padding: 0 var(--gutter);
}
</style>
