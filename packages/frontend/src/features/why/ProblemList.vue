<script setup lang="ts">
import type { Remedy } from './remedies';
import RemedyView from './RemedyView.vue';

defineProps<{ title: string; problems: { text: string; remedy: Remedy }[] }>();
</script>

<template>
  <section v-if="problems.length > 0" class="stack" role="group" :aria-label="title">
    <h3>{{ title }}</h3>
    <ul class="panel divided">
      <li v-for="{ text, remedy } in problems" :key="text" class="stack tight">
        <p class="breaks">{{ text }}</p>
        <RemedyView :remedy="remedy" />
      </li>
    </ul>
  </section>
</template>
