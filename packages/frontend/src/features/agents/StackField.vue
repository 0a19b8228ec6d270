<script setup lang="ts">
import { computed } from 'vue';
import { stackPage } from '../../shared/pages';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { someOf } from '../library/someOf';
import { useStacks } from '../stacks/useStacks';
import { t } from './messages';

const stackId = defineModel<number | null>({ required: true });

const stacks = useStacks();
const chosen = computed(() => stacks.data?.find(({ id }) => id === stackId.value));
</script>

<template>
  <el-form-item v-if="stacks.data?.length || stacks.problem" :label="t('stack')">
    <el-select :model-value="stackId ?? 0" @update:model-value="stackId = $event || null">
      <el-option :value="0" :label="t('noStack')" />
      <el-option v-for="{ id, name } in stacks.data" :key="id" :value="id" :label="name" />
    </el-select>
    <ProblemNote :problem="stacks.problem" />
    <p v-if="chosen" class="muted small breaks">
      {{ chosen.skills.length > 0 ? t('stackBrings', { names: someOf(chosen.skills) }) : '' }}
      <RouterLink :to="stackPage(chosen.id)">{{ t('openStack') }}</RouterLink>
    </p>
    <p v-else class="muted small">{{ t('stackHint') }}</p>
  </el-form-item>
</template>
