<script setup lang="ts">
import type { FileConflict } from '@skillhub/contract';
import { computed, defineAsyncComponent, useId } from 'vue';
import FoldBox from '../../shared/ui/FoldBox.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import FileDiff from '../diff/FileDiff.vue';
import { causeText, t } from './messages';
import { markerLines, type Choice } from './useResolver';

const CodeEditor = defineAsyncComponent(() => import('../../shared/code/CodeEditor.vue'));

const { conflict } = defineProps<{ conflict: FileConflict; readonly: boolean }>();
const choice = defineModel<Choice>({ required: true });

const SIDES = ['ours', 'theirs'] as const;
const group = useId();
const ways = computed(() => (conflict.marked === null ? SIDES : ([...SIDES, 'edit'] as const)));
const marks = computed(() =>
  markerLines(choice.value.text).map((line) => ({ line, severity: 'error' as const, message: t('clash') })),
);
</script>

<template>
  <section class="conflict panel stack" :aria-label="conflict.path">
    <p class="row wrap">
      <strong class="mono breaks">{{ conflict.path }}</strong>
      <span class="muted">{{ causeText(conflict.cause) }}</span>
    </p>
    <div class="sides">
      <FoldBox v-for="side in SIDES" :key="side" start-open>
        <template #title>
          {{ t(`${side}Changed`) }}
          <StatusTag v-if="!conflict[side]" tone="bad">{{
            t(side === 'ours' ? 'removedHere' : 'removedThere')
          }}</StatusTag>
        </template>
        <div class="side scroll">
          <FileDiff :path="conflict.path" :before="conflict.base" :after="conflict[side]" />
        </div>
      </FoldBox>
    </div>
    <div v-if="!readonly" class="ways row wrap" role="radiogroup" :aria-label="conflict.path">
      <label v-for="way in ways" :key="way" class="row">
        <input type="radio" :name="group" :checked="choice.way === way" @change="choice = { ...choice, way }" />
        {{ t(way) }}
      </label>
    </div>
    <p v-if="choice.way" class="muted small">{{ t(choice.way === 'edit' ? 'editHint' : 'wholeFile') }}</p>
    <div v-if="choice.way === 'edit'" class="editor stack">
      <CodeEditor
        :model-value="choice.text"
        :path="conflict.path"
        :marks="marks"
        :start-line="marks[0]?.line"
        @update:model-value="choice = { ...choice, text: $event }"
      />
    </div>
  </section>
</template>

<style scoped>
.conflict {
  padding: 14px;
}
.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  align-items: start;
  gap: 8px;
}
.side {
  max-height: 280px;
}
.ways {
  gap: 8px 20px;
}
.editor {
  height: 340px;
}
</style>
