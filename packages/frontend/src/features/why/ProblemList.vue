<script setup lang="ts">
import type { Remedy } from './remedies';
import RemedyView from './RemedyView.vue';

defineProps<{ title: string; problems: { text: string; remedy: Remedy }[] }>();
</script>

<template>
  <section v-if="problems.length > 0" class="stack" role="group" :aria-label="title">
    <h3>{{ title }}</h3>
    <ul class="panel divided">
      <li v-for="{ text, remedy } in problems" :key="text" class="row wrap">
        <div class="words breaks">
          <p>{{ text }}</p>
          <p v-if="remedy.advice" class="muted small">{{ remedy.advice }}</p>
        </div>
        <RemedyView :remedy="{ fixes: remedy.fixes }" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.words {
  flex: 1 1 300px;
}
</style>
