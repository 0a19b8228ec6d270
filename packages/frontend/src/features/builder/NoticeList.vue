<script setup lang="ts">
import type { Reason } from '@skillhub/contract';
import { t } from './messages';
import { reasonText } from './reasons';

defineProps<{ notices: Reason[] }>();
</script>

<template>
  <section v-if="notices.length > 0" class="stack" :aria-label="t('notices')">
    <h3>{{ t('notices') }}</h3>
    <ul class="stack tight breaks">
      <li v-for="(notice, at) in notices" :key="at">{{ reasonText(notice) }}</li>
    </ul>
  </section>
</template>

<style scoped>
li {
  padding-left: 12px;
  border-left: 2px solid color-mix(in srgb, var(--warn) 55%, transparent);
}
</style>
