<script setup lang="ts">
import { BUILDER_LIMITS, type PlanStep } from '@skillhub/contract';
import { t } from './messages';

const step = defineModel<PlanStep>({ required: true });

const TEXTS = ['operation', 'outcome', 'connection', 'input', 'output', 'success', 'fallback'] as const;
const BOUNDARIES = ['local', 'read-external', 'write-external'] as const;
const FLAGS = [
  ['helper', 'isHelper', true],
  ['approval', 'needsApproval', true],
  ['coveredBy', 'noSkillNeeded', 'model'],
] as const;

const set = (field: keyof PlanStep, value: unknown) => (step.value = { ...step.value, [field]: value || undefined });
</script>

<template>
  <div class="details stack">
    <div class="pair">
      <label v-for="field in TEXTS" :key="field" class="stack tight">
        <span class="muted small">{{ t(field) }}</span>
        <el-input
          :model-value="step[field]"
          :maxlength="BUILDER_LIMITS.stepChars"
          @update:model-value="set(field, $event)"
        />
      </label>
      <label class="stack tight">
        <span class="muted small">{{ t('boundary') }}</span>
        <el-select
          :model-value="step.boundary"
          clearable
          :aria-label="t('boundary')"
          :placeholder="t('fromWords')"
          @update:model-value="set('boundary', $event)"
        >
          <el-option v-for="name in BOUNDARIES" :key="name" :value="name" :label="t(name)" />
        </el-select>
      </label>
    </div>
    <div class="flags row wrap">
      <label v-for="[field, label, on] in FLAGS" :key="field" class="row">
        <input type="checkbox" :checked="!!step[field]" @change="set(field, !step[field] && on)" />{{ t(label) }}
      </label>
    </div>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.details {
  padding: 8px 0 4px;
}
.pair,
.flags {
  gap: 8px 18px;
}
</style>
