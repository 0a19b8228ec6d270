<script setup lang="ts">
import type { AppMatrix, MatrixRow } from '@skillhub/contract';
import { computed, useTemplateRef } from 'vue';
import AgentHeading from './AgentHeading.vue';
import MatrixLine from './MatrixLine.vue';
import { t } from './messages';
import type { MatrixEditor } from './useMatrix';

const { matrix, rows, editor } = defineProps<{ matrix: AppMatrix; rows: readonly MatrixRow[]; editor: MatrixEditor }>();
const emit = defineEmits<{ open: [name: string] }>();

/** Each reply is a whole new matrix, of which only the rows that differ should be drawn again. */
const keepSame = <Data,>(before: Data | undefined, now: Data) =>
  before && JSON.stringify(before) === JSON.stringify(now) ? before : now;

const agents = computed<string[]>((before) =>
  keepSame(
    before,
    matrix.agents.map(({ name }) => name),
  ),
);
const lines = computed<Map<string, MatrixRow>>(
  (before) => new Map(rows.map((row) => [row.name, keepSame(before?.get(row.name), row)])),
);
const ticks = computed(() => new Map(editor.changes.value.skills?.map(({ name, agents }) => [name, agents])));
const open = (name: string) => emit('open', name);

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
  focusRow: (name: string) =>
    [...(body.value?.rows ?? [])]
      .find(({ dataset }) => dataset.skill === name)
      ?.querySelector('input')
      ?.focus(),
});
</script>

<template>
  <div class="frame panel scroll">
    <table :aria-label="t('matrix')" :style="{ '--agents': agents.length }">
      <thead>
        <tr>
          <th scope="col" class="muted small">{{ t('skillColumn') }}</th>
          <th v-for="agent in matrix.agents" :key="agent.name" scope="col"><AgentHeading :agent="agent" /></th>
        </tr>
      </thead>
      <tbody ref="body" @keydown="step">
        <MatrixLine
          v-for="[name, row] in lines"
          :key="name"
          :row="row"
          :agents="agents"
          :ticks="ticks.get(name)"
          :editor="editor"
          @open="open"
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
  min-height: min(60vh, 190px);
  scroll-padding: 110px 0 0 var(--first);
}
table {
  width: 100%;
  min-width: calc(var(--first) + var(--agents) * var(--other));
  border-spacing: 0;
  table-layout: fixed;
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
