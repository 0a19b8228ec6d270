<script setup lang="ts">
import type { Agent } from '@skillhub/contract';
import { ListChecks, Pin } from 'lucide-vue-next';
import { computed } from 'vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import { t } from './messages';
import SkillPicker from './SkillPicker.vue';

const skills = defineModel<Agent['skills']>({ required: true });
const alwaysLoad = defineModel<string[]>('alwaysLoad', { required: true });
const alwaysList = defineModel<string[]>('alwaysList', { required: true });

// Remembered, so that a look at "all skills" does not lose the choice.
let lastChosen: string[] = [];
const all = computed({
  get: () => skills.value === '*',
  set(now) {
    if (skills.value !== '*') lastChosen = skills.value;
    choose(now ? '*' : [...new Set([...lastChosen, ...alwaysLoad.value, ...alwaysList.value])]);
  },
});

/** Only a skill that the agent has can be always loaded or listed. */
function choose(now: Agent['skills']) {
  skills.value = now;
  if (now === '*') return;
  for (const kept of [alwaysLoad, alwaysList]) kept.value = kept.value.filter((name) => now.includes(name));
}

const modes = computed(() => [
  { value: false, label: t('chosenSkills') },
  { value: true, label: t('allSkills') },
]);
</script>

<template>
  <section class="skills stack" :aria-label="t('skills')">
    <header class="row">
      <h3 class="grow">{{ t('skills') }}</h3>
      <el-segmented v-model="all" :options="modes" :aria-label="t('skills')" />
    </header>
    <NoteBox v-if="skills === '*'" tone="info" :headline="t('allSkillsText')" />
    <SkillPicker
      v-model:always-load="alwaysLoad"
      v-model:always-list="alwaysList"
      :model-value="skills"
      @update:model-value="choose"
    />
    <p class="row muted small"><ListChecks />{{ t('alwaysListText') }}</p>
    <p class="row muted small"><Pin />{{ t('alwaysLoadText') }}</p>
  </section>
</template>

<style scoped>
.skills {
  gap: 8px;
  margin: 18px 0;
}
</style>
