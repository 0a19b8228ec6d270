<script setup lang="ts">
import type { Tone } from '../../shared/ui/tone';

const { tone = 'neutral' } = defineProps<{ number: number; tone?: Tone }>();
</script>

<template>
  <span class="number" :class="`tone-${tone}`" aria-hidden="true">{{ number }}</span>
</template>

<style scoped>
.number {
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: color-mix(in srgb, var(--tone) 12%, transparent);
  color: var(--tone);
  font-size: 12px;
  font-weight: 600;
}
</style>
