<script setup lang="ts">
import type { Agent, SkillMeta } from '@skillhub/contract';
import { ListChecks, Pin } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { can } from '../../shared/session';
import { withMembers } from '../../shared/sets';
import AsyncView from '../../shared/ui/AsyncView.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import SearchBox from '../../shared/ui/SearchBox.vue';
import { useLibrary } from '../library/useLibrary';
import { useSkillSearch } from '../library/useSkillSearch';
import { t } from './messages';
import PickerColumn from './PickerColumn.vue';

const names = defineModel<Agent['skills']>({ required: true });
const alwaysLoad = defineModel<string[]>('alwaysLoad', { required: true });
const alwaysList = defineModel<string[]>('alwaysList', { required: true });

const { query, skills } = useLibrary();
const typed = ref('');
const { words, found, literal } = useSkillSearch(typed, skills);
const chosen = computed(() => new Set(names.value === '*' ? skills.value.map(({ name }) => name) : names.value));
const movable = computed(() => can('admin') && names.value !== '*');
const matching = computed(() => found.value.best);
const available = computed(() => matching.value.filter(({ name }) => !chosen.value.has(name)));
const MARKS = [
  { label: 'alwaysListOne', icon: ListChecks, model: alwaysList },
  { label: 'alwaysLoadOne', icon: Pin, model: alwaysLoad },
] as const;
// Not the live set, or a row would jump from under the pointer as it is pinned.
const onTop = new Set([...alwaysLoad.value, ...alwaysList.value]);
const assigned = computed(() =>
  matching.value
    .filter(({ name }) => chosen.value.has(name))
    .sort((a, b) => Number(onTop.has(b.name)) - Number(onTop.has(a.name))),
);

function move(some: readonly SkillMeta[], present: boolean) {
  names.value = [
    ...withMembers(
      chosen.value,
      some.map(({ name }) => name),
      present,
    ),
  ];
}
</script>

<template>
  <div class="picker panel">
    <div class="search">
      <SearchBox v-model="typed" :label="t('searchSkills')" :disabled="false" @keydown.enter.prevent />
    </div>
    <AsyncView :query="query">
      <div :class="{ pair: movable }">
        <PickerColumn
          v-if="movable"
          movable
          side="available"
          :skills="available"
          :literal="literal"
          :words="words"
          @move="move($event, true)"
        />
        <PickerColumn
          v-slot="{ skill: { name } }"
          side="assigned"
          :movable="movable"
          :skills="assigned"
          :literal="literal"
          :words="words"
          @move="move($event, false)"
        >
          <template v-for="{ label, icon, model } in MARKS" :key="label">
            <IconButton
              v-if="can('admin') || model.value.includes(name)"
              class="pin"
              :icon="icon"
              :label="t(label, { name })"
              :aria-pressed="model.value.includes(name)"
              :disabled="!can('admin')"
              @click="model.value = [...withMembers(model.value, [name], !model.value.includes(name))]"
            />
          </template>
        </PickerColumn>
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
.pin[aria-pressed='true'] {
  background: var(--el-color-primary-light-9);
  color: var(--accent);
}
.pair {
  gap: 0 1px;
  background: var(--line);
}
</style>
