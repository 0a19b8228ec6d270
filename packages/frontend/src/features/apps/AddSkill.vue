<script setup lang="ts">
import type { MatrixRow } from '@skillhub/contract';
import { Plus } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { common } from '../../shared/messages';
import { searchSkills, useLibrary } from '../library/useLibrary';
import { t } from './messages';

const { rows } = defineProps<{ rows: MatrixRow[] }>();
const emit = defineEmits<{ add: [name: string] }>();

const { query, skills } = useLibrary();
const words = ref('');
const options = computed(() => {
  const listed = new Set(rows.flatMap((row) => (row.listed ? row.name : [])));
  return searchSkills(skills.value, words.value).flatMap(({ name }) =>
    listed.has(name) ? [] : { value: name, label: name },
  );
});
</script>

<template>
  <el-select-v2
    :model-value="undefined"
    :options="options"
    :filter-method="(typed: string) => (words = typed)"
    :aria-label="t('addSkill')"
    :placeholder="t('addSkill')"
    :loading="!query.data && query.pending"
    :loading-text="common('loading')"
    :no-data-text="query.problem?.message ?? common('noMatch')"
    :no-match-text="common('noMatch')"
    :persistent="false"
    filterable
    default-first-option
    @update:model-value="emit('add', $event)"
    @visible-change="words = ''"
  >
    <template #prefix><Plus /></template>
  </el-select-v2>
</template>
