<script setup lang="ts">
defineProps<{ title: string; text: string }>();
</script>

<template>
  <header class="row wrap">
    <div class="words">
      <h2>{{ title }}</h2>
      <p class="muted">{{ text }}</p>
    </div>
    <slot />
  </header>
</template>

<style scoped>
.words {
  flex: 1 1 280px;
}
p {
  margin-top: 2px;
}
</style>
