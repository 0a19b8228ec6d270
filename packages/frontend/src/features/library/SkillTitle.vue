<script setup lang="ts">
import type { SkillMeta } from '@skillhub/contract';
import { skillPage } from '../../shared/pages';
import NameTile from '../../shared/ui/NameTile.vue';
import SkillSourceLabel from './SkillSourceLabel.vue';

defineProps<{ skill: Pick<SkillMeta, 'name' | 'emoji' | 'source' | 'sourceUrl'>; linkTo?: number }>();
</script>

<template>
  <div class="skill-title row">
    <NameTile :name="skill.name" :emoji="skill.emoji" />
    <div class="grow">
      <RouterLink v-if="linkTo" :to="skillPage(linkTo)" class="name clip">{{ skill.name }}</RouterLink>
      <span v-else class="name clip">{{ skill.name }}</span>
      <SkillSourceLabel :skill="skill" />
    </div>
  </div>
</template>

<style scoped>
.skill-title {
  gap: 10px;
}
.name {
  display: block;
  color: inherit;
  font-weight: 600;
}
a:hover {
  color: var(--accent);
}
</style>
