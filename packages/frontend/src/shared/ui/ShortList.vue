<script setup lang="ts" generic="Item">
import { ref } from 'vue';
import { common } from '../messages';

/** A list that shows `step` items, and as many more on each request. */
const { step = 20 } = defineProps<{ items: readonly Item[]; step?: number }>();
defineSlots<{ default: (props: { item: Item }) => unknown }>();

const steps = ref(1);
</script>

<template>
  <ul>
    <li v-for="(item, index) in items.slice(0, steps * step)" :key="index"><slot :item="item" /></li>
    <li v-if="items.length > steps * step">
      <button type="button" class="link" @click="steps++">
        {{ common('more', { n: items.length - steps * step }) }}
      </button>
    </li>
  </ul>
</template>
