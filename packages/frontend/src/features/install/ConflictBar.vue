<script setup lang="ts">
import { t } from './messages';
import type { Plan } from './plan';

const { plan } = defineProps<{ plan: Plan }>();
const conflictsOnly = defineModel<boolean>({ required: true });

// Replacing destroys the most, so it is chosen for one skill at a time.
const FOR_ALL = ['fail', 'rename'] as const;
</script>

<template>
  <div v-if="plan.conflicts.value.size > 0" class="bar row wrap small">
    <strong>{{ t('conflicts', { n: plan.conflicts.value.size }) }}</strong>
    <label class="row"><input v-model="conflictsOnly" type="checkbox" />{{ t('showConflicts') }}</label>
    <span v-if="plan.conflicts.value.size > 1" class="all row">
      {{ t('forAll') }}
      <button
        v-for="choice in FOR_ALL"
        :key="choice"
        class="link"
        @click="plan.conflicts.value.forEach((_, path) => plan.resolve(path, choice))"
      >
        {{ t(choice) }}
      </button>
    </span>
  </div>
</template>

<style scoped>
.bar {
  gap: 4px 12px;
  padding: 7px 12px;
  border-bottom: 1px solid var(--line);
  background: color-mix(in srgb, var(--warn) 8%, transparent);
}
strong {
  color: var(--warn);
}
label {
  gap: 5px;
}
.all {
  margin-left: auto;
}
</style>
