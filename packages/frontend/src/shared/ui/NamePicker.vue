<script setup lang="ts" generic="Item extends { id: number; name: string }">
import { computed, ref } from 'vue';
import { common } from '../messages';

/** One of any number of things, found by typing. Only the options in view are drawn. */
const { items, search, placeholder } = defineProps<{
  items: readonly Item[];
  search: (items: readonly Item[], words: string) => readonly Item[];
  label: string;
  placeholder: string;
}>();
/** Choosing none gives 0 or undefined. */
const chosen = defineModel<number | undefined>({ required: true });

const words = ref('');
const options = computed(() => [
  // The select's own clear button is out of the keyboard's reach.
  ...(chosen.value && !words.value ? [{ value: 0, label: placeholder }] : []),
  ...search(items, words.value).map(({ id, name }) => ({ value: id, label: name })),
]);
</script>

<template>
  <label class="picker stack tight">
    <span class="muted small" aria-hidden="true">{{ label }}</span>
    <el-select-v2
      v-model="chosen"
      :options="options"
      :filter-method="(typed: string) => (words = typed)"
      :aria-label="label"
      :placeholder="placeholder"
      :no-data-text="items.length > 0 ? common('noMatch') : common('nothingToPick')"
      :no-match-text="common('noMatch')"
      :persistent="false"
      filterable
      default-first-option
      clearable
      @visible-change="words = ''"
    />
  </label>
</template>

<style scoped>
.picker {
  flex: 1 1 140px;
  max-width: 300px;
}
</style>
