<script setup lang="ts">
import type { OfferedSkill } from '@skillhub/contract';
import { skillPage } from '../pages';

defineProps<{ offers: OfferedSkill[] }>();
</script>

<template>
  <ol class="offers scroll small">
    <li v-for="{ id, name, description } in offers" :key="id" class="breaks">
      <RouterLink :to="skillPage(id)" class="link">{{ name }}</RouterLink>
      <p class="muted">{{ description }}</p>
    </li>
  </ol>
</template>

<style scoped>
.offers {
  max-height: 320px;
  margin: 0;
  padding: 4px 12px 4px 36px;
  list-style: decimal;
}
li {
  padding: 5px 0;
}
li::marker {
  color: var(--ink-muted);
}
</style>
