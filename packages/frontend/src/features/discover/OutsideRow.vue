<script setup lang="ts">
import type { OutsideSkill } from '@skillhub/contract';
import NameTile from '../../shared/ui/NameTile.vue';
import OutsideTags from './OutsideTags.vue';
import RepositoryFacts from './RepositoryFacts.vue';

defineProps<{ skill: OutsideSkill }>();
</script>

<template>
  <RouterLink :to="{ query: { ...$route.query, skill: skill.id } }" class="outside row">
    <NameTile :name="skill.name" :emoji="skill.manifest.emoji" />
    <article class="grow" :aria-label="skill.name">
      <header class="row wrap">
        <h2 class="clip">{{ skill.name }}</h2>
        <OutsideTags :skill="skill" />
        <span class="from row muted small">
          <span class="clip">{{ skill.subscription.title }}</span>
          <RepositoryFacts :stats="skill.subscription.stats" brief />
        </span>
      </header>
      <p class="clip">{{ skill.manifest.description }}</p>
    </article>
  </RouterLink>
</template>

<style scoped>
.outside {
  gap: 12px;
  border-radius: var(--radius);
  color: inherit;
}
.outside:hover h2 {
  color: var(--accent);
}
header {
  row-gap: 0;
}
h2 {
  font-size: 13.5px;
}
p {
  color: var(--ink-soft);
  font-size: 12.5px;
}
@media (min-width: 761px) {
  .from {
    margin-left: auto;
  }
}
</style>
