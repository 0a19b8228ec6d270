<script setup lang="ts">
import type { Match } from '@skillhub/contract';
import { computed } from 'vue';
import { formatList } from '../../shared/format';
import MarkedText from '../../shared/ui/MarkedText.vue';
import { matchText as t } from './messages';
import { someOf } from './someOf';

const { match, byMeaning } = defineProps<{ match: Match; byMeaning: boolean }>();

const reasons = computed(() => {
  const { fields, translated } = match;
  return [
    byMeaning && t('meaning'),
    translated.length > 0 && t('translated', { words: someOf(translated.map((word) => `“${word}”`)) }),
    fields.length > 0 && t('fields', { fields: formatList(fields.map((field) => t(field))) }),
  ].filter(Boolean);
});
</script>

<template>
  <div class="reason muted small">
    <p class="clip" :title="reasons.join(' · ')">{{ reasons.join(' · ') }}</p>
    <p v-if="match.excerpt" class="excerpt clip"><MarkedText :pieces="match.excerpt.text" /></p>
  </div>
</template>

<style scoped>
.excerpt {
  padding-left: 7px;
  border-left: 2px solid var(--line-strong);
}
</style>
