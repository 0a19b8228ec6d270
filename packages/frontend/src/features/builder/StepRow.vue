<script setup lang="ts">
import type { PlanStep } from '@skillhub/contract';
import { ArrowDown, ArrowUp, SlidersHorizontal, X } from 'lucide-vue-next';
import { computed } from 'vue';
import IconButton from '../../shared/ui/IconButton.vue';
import { t } from './messages';
import StepDetails from './StepDetails.vue';
import StepNumber from './StepNumber.vue';

const step = defineModel<PlanStep>({ required: true });
defineProps<{ number: number; last: boolean; unfolded: boolean }>();
const emit = defineEmits<{ fold: []; insert: [titles: string[]]; remove: []; move: [by: -1 | 1] }>();

/** A pick was for the old words. */
const title = computed({
  get: () => step.value.title,
  set: (now) => (step.value = { ...step.value, title: now, use: undefined, proposed: undefined }),
});
/** What steers the search stays in view, so that it is not forgotten when the title changes. */
const gist = computed(() => {
  const { helper, coveredBy, operation, outcome, connection } = step.value;
  return [helper && t('optional'), coveredBy && t('noSkillNeeded'), operation, outcome, connection].filter(Boolean);
});

function onKey(event: KeyboardEvent) {
  const removes = event.key === 'Backspace' && !title.value && !event.repeat;
  if (event.isComposing || (!removes && (event.key !== 'Enter' || event.ctrlKey || event.metaKey))) return;
  event.preventDefault();
  if (removes) emit('remove');
  else emit('insert', ['']);
}

function onPaste(event: ClipboardEvent) {
  const lines = (event.clipboardData?.getData('text') ?? '').split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  if (lines.length < 2) return;
  event.preventDefault();
  emit('insert', lines.slice(0, 100));
}
</script>

<template>
  <li>
    <div class="row">
      <StepNumber :number="number" />
      <input
        v-model="title"
        class="grow"
        :aria-label="t('step', { n: number })"
        :placeholder="number === 1 ? t('firstHint') : ''"
        @keydown="onKey"
        @paste="onPaste"
      />
      <IconButton
        :icon="SlidersHorizontal"
        :label="t('stepDetails', { n: number })"
        :aria-expanded="unfolded"
        @click="emit('fold')"
      />
      <IconButton :icon="X" :label="t('removeStep', { n: number })" @click="emit('remove')" />
    </div>
    <StepDetails v-if="unfolded" v-model="step" class="under">
      <el-button size="small" :disabled="number === 1" @click="emit('move', -1)"><ArrowUp />{{ t('up') }}</el-button>
      <el-button size="small" :disabled="last" @click="emit('move', 1)"><ArrowDown />{{ t('down') }}</el-button>
    </StepDetails>
    <p v-else-if="gist.length > 0" class="under muted small clip">{{ gist.join(' · ') }}</p>
  </li>
</template>

<style scoped>
input {
  padding: 5px 6px;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: inherit;
  font-size: 14.5px;
  text-overflow: ellipsis;
}
input:hover {
  background: var(--sunken);
}
.under {
  margin-left: 38px;
}
</style>
