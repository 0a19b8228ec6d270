<script setup lang="ts">
import type { EntryChange, MatrixRow } from '@skillhub/contract';
import { ArrowDown, ArrowUp, SlidersHorizontal, X } from 'lucide-vue-next';
import { computed, nextTick } from 'vue';
import IconButton from '../../shared/ui/IconButton.vue';
import { describeCell } from './describeCell';
import { t } from './messages';
import SkillHeading from './SkillHeading.vue';
import type { MatrixEditor } from './useMatrix';

const { row, agents, ticks, editor } = defineProps<{
  row: MatrixRow;
  agents: string[];
  /** Unsaved ones, which show before the server has answered. */
  ticks: EntryChange['agents'];
  editor: MatrixEditor;
}>();
const emit = defineEmits<{ open: [] }>();

const cells = computed(() =>
  agents.map((agent, index) => {
    const cell = row.cells[index] ?? null;
    const ticked = ticks?.find(({ name }) => name === agent)?.ticked ?? cell?.ticked ?? false;
    return { agent, ticked, ...describeCell(cell, row) };
  }),
);

const tick = (name: string, ticked: boolean) => editor.change({ name: row.name, agents: [{ name, ticked }] });

async function move(step: 1 | -1, { currentTarget }: Event) {
  await editor.move(row.name, step);
  await nextTick();
  // An element that is moved in the page loses the focus.
  if (currentTarget instanceof HTMLElement) currentTarget.focus();
}
</script>

<template>
  <tr>
    <th scope="row">
      <div class="heading row wrap">
        <SkillHeading :row="row" />
        <span v-if="editor.editable.value" class="actions row">
          <template v-if="row.ranked">
            <IconButton :icon="ArrowUp" :label="t('up', { name: row.name })" @click="move(-1, $event)" />
            <IconButton :icon="ArrowDown" :label="t('down', { name: row.name })" @click="move(1, $event)" />
          </template>
          <IconButton :icon="SlidersHorizontal" :label="t('settings', { name: row.name })" @click="emit('open')" />
          <IconButton
            :class="{ unseen: !row.listed }"
            :icon="X"
            :label="t('remove', { name: row.name })"
            @click="editor.change({ name: row.name, listed: false })"
          />
        </span>
      </div>
    </th>
    <td v-for="{ agent, ticked, source, mark, tone, title } in cells" :key="agent" :class="tone" :title="title">
      <label class="row">
        <input
          type="checkbox"
          :checked="ticked"
          :disabled="!editor.editable.value"
          :aria-label="t('cell', { skill: row.name, agent })"
          @change="tick(agent, !ticked)"
        />
        <span v-if="tone" class="grow small">
          <strong v-if="mark" class="mark">{{ mark }}</strong>
          <span class="source">{{ source }}</span>
        </span>
      </label>
    </td>
  </tr>
</template>

<style scoped>
.heading {
  gap: 0 4px;
}
.actions {
  gap: 0;
}
.actions > * {
  width: 26px;
  height: 26px;
}
.unseen {
  visibility: hidden;
}
td[class*='tone-'] {
  background: color-mix(in srgb, var(--tone) 8%, transparent);
}
label {
  min-height: 50px;
  padding: 4px 10px;
}
label:has(:enabled) {
  cursor: pointer;
}
.mark {
  display: block;
  color: var(--warn);
}
.source {
  display: -webkit-box;
  overflow: hidden;
  color: var(--ink-soft);
  line-height: 1.3;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>
