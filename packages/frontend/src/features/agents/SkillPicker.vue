<script setup lang="ts">
import type { SkillMeta } from '@skillhub/contract';
import { computed, ref } from 'vue';
import { can } from '../../shared/session';
import { withMembers } from '../../shared/sets';
import AsyncView from '../../shared/ui/AsyncView.vue';
import SearchBox from '../../shared/ui/SearchBox.vue';
import { searchSkills, useLibrary } from '../library/useLibrary';
import { t } from './messages';
import PickerColumn from './PickerColumn.vue';

const names = defineModel<string[]>({ required: true });

const { query, skills } = useLibrary();
const words = ref('');
const chosen = computed(() => new Set(names.value));
const matching = computed(() => searchSkills(skills.value, words.value));
const available = computed(() => matching.value.filter(({ name }) => !chosen.value.has(name)));
const assigned = computed(() => matching.value.filter(({ name }) => chosen.value.has(name)));

function move(some: readonly SkillMeta[], present: boolean) {
  names.value = [
    ...withMembers(
      names.value,
      some.map(({ name }) => name),
      present,
    ),
  ];
}
</script>

<template>
  <div class="picker panel">
    <div class="search">
      <SearchBox v-model="words" :label="t('searchSkills')" :disabled="false" @keydown.enter.prevent />
    </div>
    <AsyncView :query="query">
      <div :class="{ pair: can('admin') }">
        <PickerColumn
          v-if="can('admin')"
          side="available"
          :skills="available"
          :words="words"
          @move="move($event, true)"
        />
        <PickerColumn side="assigned" :skills="assigned" :words="words" @move="move($event, false)" />
      </div>
    </AsyncView>
  </div>
</template>

<style scoped>
.picker {
  overflow: hidden;
}
.search {
  padding: 10px;
}
.pair {
  gap: 0 1px;
  background: var(--line);
}
</style>
