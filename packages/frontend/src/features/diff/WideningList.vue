<script setup lang="ts">
import type { Widening } from '@skillhub/contract';
import { formatList } from '../../shared/format';
import { isGain } from './isGain';
import { t, wideningText } from './messages';

defineProps<{ widening: Widening[] }>();

const sentence = ({ kind, subject, names }: Widening) =>
  names.length > 0 ? wideningText(kind, { subject, names: formatList(names) }) : t('listed', { subject });
</script>

<template>
  <ul class="widening breaks">
    <li v-for="(line, index) in widening" :key="index" :class="{ gain: isGain(line) }">{{ sentence(line) }}</li>
  </ul>
</template>

<style scoped>
.widening {
  padding-left: 16px;
  list-style: disc;
  color: var(--ink-soft);
}
.gain {
  color: var(--ink);
  font-weight: 520;
}
</style>
