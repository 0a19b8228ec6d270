<script setup lang="ts">
import { NO_SKILL, type Candidate } from '@skillhub/contract';
import { t } from './messages';
import { useBuilder } from './useBuilder';
import { useChoices } from './useChoices';

/** Swaps the skill of the step at `at`. */
defineProps<{ at: number; primary: string | null; options: Candidate[] }>();

const AUTOMATIC = 'automatic';

const { session, work } = useBuilder();
const { use } = useChoices();
</script>

<template>
  <el-select
    :model-value="primary ?? NO_SKILL"
    placement="bottom-end"
    :aria-label="t('skillFor', { n: at + 1 })"
    :disabled="work.state.pending"
    @update:model-value="use(at, $event === AUTOMATIC ? undefined : $event)"
  >
    <el-option
      v-for="{ key, name, role, description } in options"
      :key="key"
      :value="key"
      :label="name"
      :aria-label="name"
      :title="description"
      class="described"
    >
      <p class="row">
        <span class="grow clip">{{ name }}</span><span class="muted small">{{ t(role) }}</span>
      </p>
      <p class="muted small clip">{{ description }}</p>
    </el-option>
    <el-option :value="NO_SKILL" :label="t('noSkill')" />
    <el-option v-if="session.plan.steps[at]?.use" :value="AUTOMATIC" :label="t('automatic')" />
  </el-select>
</template>

<style scoped>
li.described {
  width: min(480px, 100vw - 40px);
  height: auto;
  padding-block: 5px;
  line-height: 1.4;
}
.muted {
  font-weight: 400;
}
</style>
