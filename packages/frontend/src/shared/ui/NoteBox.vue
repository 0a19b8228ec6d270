<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-vue-next';
import type { Explanation } from '../codes/explanation';

defineProps<Explanation & { tone: keyof typeof ICONS }>();

const ICONS = { bad: CircleAlert, warn: TriangleAlert, info: Info, good: CircleCheck };
</script>

<template>
  <div class="note" :class="`tone-${tone}`">
    <component :is="ICONS[tone]" />
    <div class="grow stack tight breaks">
      <p class="headline">{{ headline }}</p>
      <p v-if="fix" class="fix">{{ fix }}</p>
      <p v-if="detail" class="muted small" lang="en">{{ detail }}</p>
      <div v-if="$slots.default" class="row wrap"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.note {
  display: flex;
  flex: none;
  gap: 9px;
  padding: 10px 12px;
  border: 1px solid color-mix(in srgb, var(--tone) 22%, transparent);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--tone) 6%, transparent);
  font-size: 13px;
}
.note > svg {
  margin-top: 2px;
  color: var(--tone);
}
.headline {
  font-weight: 520;
  white-space: pre-line;
}
.fix {
  color: var(--ink-soft);
}
.row:empty {
  display: none;
}
</style>
