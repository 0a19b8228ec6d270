<script setup lang="ts">
import type { StackRoute } from '@skillhub/contract';
import { X } from 'lucide-vue-next';
import { computed } from 'vue';
import { can } from '../../shared/session';
import IconButton from '../../shared/ui/IconButton.vue';
import NamePicker from '../../shared/ui/NamePicker.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import SkillLink from '../library/SkillLink.vue';
import { searchSkills, useLibrary } from '../library/useLibrary';
import { t } from './messages';

const { routes } = defineProps<{ routes: StackRoute[] }>();
const active = defineModel<string[]>({ required: true });

const { query, skills, byName } = useLibrary();
const others = computed(() => {
  const taken = new Set(active.value);
  return skills.value.filter(({ name }) => !taken.has(name));
});
const routed = computed(() => new Set(routes.flatMap(({ primary, supporting }) => [primary, ...supporting])));

function add(id: number | undefined) {
  const skill = others.value.find((other) => other.id === id);
  if (skill) active.value = [...active.value, skill.name];
}
</script>

<template>
  <section class="stack" :aria-label="t('skills')">
    <header>
      <h3>{{ t('skills') }}</h3>
      <p class="muted small">{{ t('skillsText') }}</p>
    </header>
    <ul v-if="active.length > 0" class="panel divided">
      <li v-for="name in active" :key="name" class="row">
        <SkillLink :name="name" />
        <span class="grow clip muted small">{{
          byName.get(name)?.description ?? (query.data && t('notInstalled'))
        }}</span>
        <span v-if="routed.has(name)" class="routed muted small">{{ t('inRoute') }}</span>
        <IconButton
          v-else-if="can('admin')"
          :icon="X"
          :label="t('removeSkill', { name })"
          @click="active = active.filter((other) => other !== name)"
        />
      </li>
    </ul>
    <ProblemNote :problem="query.problem" />
    <div v-if="can('admin')" class="row">
      <NamePicker
        :model-value="undefined"
        :items="others"
        :search="searchSkills"
        :label="t('addSkill')"
        :placeholder="t('findSkill')"
        @update:model-value="add"
      />
    </div>
  </section>
</template>

<style scoped>
.divided > li {
  height: 38px;
  padding-block: 0;
}
.routed {
  flex: none;
}
</style>
