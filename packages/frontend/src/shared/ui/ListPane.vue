<script setup lang="ts">
/** A list beside what is open in it. A phone shows only one of the two. */
defineProps<{ title: string; phoneShows: 'list' | 'detail' }>();
</script>

<template>
  <div class="split grow">
    <section class="list" :class="{ 'wide-only': phoneShows === 'detail' }" :aria-label="title">
      <header class="row">
        <h1 class="grow">{{ title }}</h1>
        <slot name="actions" />
      </header>
      <div class="items fill scroll"><slot name="list" /></div>
    </section>
    <div class="fill" :class="{ 'wide-only': phoneShows === 'list' }"><slot /></div>
  </div>
</template>

<style scoped>
.split {
  display: flex;
}
.list {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 256px;
  border-right: 1px solid var(--line);
}
header {
  flex: none;
  height: 60px;
  padding: 0 12px 0 18px;
}
.items {
  gap: 2px;
  padding: 2px 8px 8px;
}
@media (max-width: 760px) {
  .list {
    width: 100%;
    border: 0;
  }
}
</style>
