import { computed, type Ref } from 'vue';

/** The item that the URL names, or with no id the first. Once open it stays open, however the list changes. */
export function useOpenItem<Item extends { id: number }>(id: Ref<string>, items: () => Item[] | undefined) {
  return computed<Item | undefined>((before) => {
    const find = (wanted: number | undefined) => items()?.find((item) => item.id === wanted);
    if (!id.value) return find(before?.id) ?? items()?.[0];
    return find(Number(id.value)) ?? (before?.id === Number(id.value) ? before : undefined);
  });
}
