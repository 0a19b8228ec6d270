<script setup lang="ts">
import type { AppMatrix, MatrixRow } from '@skillhub/contract';
import { until } from '@vueuse/core';
import { computed, nextTick, useTemplateRef } from 'vue';
import AgentHeading from './AgentHeading.vue';
import MatrixLine from './MatrixLine.vue';
import { t } from './messages';
import type { MatrixEditor } from './useMatrix';
import { useVisibleRows } from './useVisibleRows';

const { matrix, rows, editor } = defineProps<{ matrix: AppMatrix; rows: readonly MatrixRow[]; editor: MatrixEditor }>();
const emit = defineEmits<{ open: [name: string] }>();

const agents = computed(() => matrix.agents.map(({ name }) => name));
const ticks = computed(() => new Map(editor.changes.value.skills?.map(({ name, agents }) => [name, agents])));
const { view, measure, scrollTo } = useVisibleRows(useTemplateRef<HTMLElement>('frame'), () => rows);

const body = useTemplateRef('body');
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function step(event: KeyboardEvent) {
  const [down, right] = STEPS[event.key] ?? [];
  const cell = event.target instanceof HTMLInputElement && event.target.closest('td');
  if (!cell || down === undefined || right === undefined || event.altKey) return;
  event.preventDefault();
  const line = body.value?.rows[(cell.closest('tr')?.sectionRowIndex ?? 0) + down];
  line?.cells[cell.cellIndex + right]?.querySelector('input')?.focus();
}

defineExpose({
  async focusRow(name: string) {
    const index = rows.findIndex((row) => row.name === name);
    if (index < 0) return;
    scrollTo(index);
    const place = () => view.value.lines.findIndex(({ row }) => row.name === name);
    await until(place).not.toBe(-1);
    await nextTick();
    body.value?.rows[place()]?.querySelector('input')?.focus();
  },
});
</script>

<template>
  <div ref="frame" class="frame panel scroll" :style="{ '--rows': rows.length }">
    <table :aria-label="t('matrix')" :aria-rowcount="rows.length + 1" :style="{ '--agents': agents.length }">
      <thead>
        <tr>
          <th scope="col" class="muted small">{{ t('skillColumn') }}</th>
          <th v-for="agent in matrix.agents" :key="agent.name" scope="col"><AgentHeading :agent="agent" /></th>
        </tr>
      </thead>
      <tbody ref="body" :style="{ '--above': `${view.above}px`, '--below': `${view.below}px` }" @keydown="step">
        <MatrixLine
          v-for="{ index, row } in view.lines"
          :key="row.name"
          :ref="measure"
          :data-index="index"
          :aria-rowindex="index + 2"
          :row="row"
          :agents="agents"
          :ticks="ticks.get(row.name)"
          :editor="editor"
          @open="emit('open', row.name)"
        />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.frame {
  --first: 340px;
  --other: 136px;
  flex: 0 1 auto;
  /* The notices above may not squeeze it away. */
  min-height: min(50vh, calc(70px + var(--rows) * 50px));
  overflow-anchor: none;
  scroll-padding: 110px 0 0 var(--first);
}
table {
  width: 100%;
  min-width: calc(var(--first) + var(--agents) * var(--other));
  border-spacing: 0;
  table-layout: fixed;
}
tbody::before,
tbody::after {
  display: table-row;
  height: var(--above);
  content: '';
}
tbody::after {
  height: var(--below);
}
table :deep(:is(th, td)) {
  padding: 0;
  border-right: 1px solid var(--line);
  border-bottom: 1px solid var(--line);
  font-weight: inherit;
  text-align: left;
}
table :deep(tr > :last-child) {
  border-right: 0;
}
tbody :deep(tr:last-child > *) {
  border-bottom: 0;
}
table :deep(tr > th) {
  position: sticky;
  padding: 6px 10px;
  background: var(--raised);
}
table thead th {
  z-index: 2;
  top: 0;
  padding-top: 10px;
  vertical-align: top;
}
table :deep(th:first-child) {
  z-index: 1;
  left: 0;
  width: var(--first);
}
table thead th:first-child {
  z-index: 3;
  vertical-align: bottom;
}
@media (max-width: 760px) {
  .frame {
    --first: 140px;
    --other: 110px;
    flex: none;
    max-height: 78vh;
    min-height: 0;
  }
}
</style>
