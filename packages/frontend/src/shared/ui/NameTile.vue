<script setup lang="ts">
import { computed } from 'vue';

const { name, emoji, size = 34 } = defineProps<{ name: string; emoji?: string | null; size?: number }>();

const hue = computed(() => [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7));
const initial = computed(() => /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '?');
</script>

<template>
  <span class="tile" :class="{ emoji }" :style="{ '--hue': hue, '--size': `${size}px` }" aria-hidden="true">
    {{ emoji || initial }}
  </span>
</template>

<style scoped>
.tile {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--size);
  height: var(--size);
  border-radius: 26%;
  background: oklch(var(--tile-fill) 0.04 var(--hue));
  color: oklch(var(--tile-ink) 0.1 var(--hue));
  font-size: calc(var(--size) * 0.44);
  font-weight: 620;
  line-height: 1;
  white-space: nowrap;
  overflow: hidden;
}
.emoji {
  font-size: calc(var(--size) * 0.54);
}
</style>
