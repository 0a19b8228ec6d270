import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, type Ref } from 'vue';

const ROW_PIXELS = 51;

/** The rows of a table that are in view, and the room that stands in for the others. */
export function useVisibleRows<Row extends { name: string }>(
  frame: Readonly<Ref<HTMLElement | null>>,
  rows: () => readonly Row[],
) {
  const virtual = useVirtualizer(
    computed(() => {
      const all = rows();
      return {
        count: all.length,
        getScrollElement: () => frame.value,
        getItemKey: (index: number) => all[index]?.name ?? index,
        estimateSize: () => ROW_PIXELS,
        overscan: 8,
      };
    }),
  );
  return {
    view: computed(() => {
      const items = virtual.value.getVirtualItems();
      return {
        lines: items.flatMap(({ index }) =>
          rows()
            .slice(index, index + 1)
            .map((row) => ({ index, row })),
        ),
        above: items[0]?.start ?? 0,
        below: virtual.value.getTotalSize() - (items.at(-1)?.end ?? 0),
      };
    }),
    measure(line: unknown) {
      const element = (line as { $el?: unknown } | null)?.$el;
      if (element instanceof HTMLElement) virtual.value.measureElement(element);
    },
    scrollTo: (index: number) => virtual.value.scrollToIndex(index, { align: 'center' }),
  };
}
