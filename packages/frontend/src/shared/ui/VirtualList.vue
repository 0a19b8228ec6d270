<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, useTemplateRef, watch } from 'vue';

const {
  items,
  rowHeight,
  columns = 1,
  resetOn,
} = defineProps<{
  items: readonly Item[];
  keyOf: (item: Item) => string | number;
  /** An estimate: rows are measured. */
  rowHeight: number;
  label: string;
  columns?: number;
  /** The list scrolls to its top when this changes. */
  resetOn?: string;
}>();
defineSlots<{ default: (props: { item: Item }) => unknown; after?: () => unknown }>();

const scroller = useTemplateRef('scroller');
const rows = useVirtualizer(
  computed(() => ({
    count: Math.ceil(items.length / columns),
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    overscan: 1,
  })),
);

function measure(row: unknown) {
  if (row instanceof HTMLElement) rows.value.measureElement(row);
}

watch(
  () => resetOn,
  () => scroller.value?.scrollTo(0, 0),
);
</script>

<template>
  <div ref="scroller" class="scroll">
    <div
      class="rows"
      role="list"
      :aria-label="label"
      :style="{ height: `${rows.getTotalSize()}px`, '--columns': columns }"
    >
      <div
        v-for="row in rows.getVirtualItems()"
        :key="row.index"
        :ref="measure"
        class="line"
        :data-index="row.index"
        :style="{ transform: `translateY(${row.start}px)` }"
      >
        <div
          v-for="(item, column) in items.slice(row.index * columns, (row.index + 1) * columns)"
          :key="keyOf(item)"
          role="listitem"
          :aria-setsize="items.length"
          :aria-posinset="row.index * columns + column + 1"
        >
          <slot :item="item" />
        </div>
      </div>
    </div>
    <slot name="after" />
  </div>
</template>

<style scoped>
.rows {
  position: relative;
}
.line {
  position: absolute;
  inset: 0 0 auto;
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: var(--list-gap, 0);
  padding-bottom: var(--list-gap, 0);
}
</style>
