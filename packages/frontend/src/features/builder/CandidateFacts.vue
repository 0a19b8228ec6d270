<script setup lang="ts">
import { RANK_WEIGHTS, type Candidate } from '@skillhub/contract';
import { computed } from 'vue';
import { formatDay, formatNumber } from '../../shared/format';
import { t } from './messages';

const { candidate } = defineProps<{ candidate: Candidate }>();

const PARTS = Object.keys(RANK_WEIGHTS) as (keyof typeof RANK_WEIGHTS)[];
const COUNTS = ['reads', 'agents', 'stars', 'repositorySkills'] as const;

const shown = (value: number | null) => (value === null ? null : formatNumber(Math.round(value)));
const facts = computed(() => {
  const { ranking, adoption, url, path, commit, fingerprint, licence } = candidate;
  return [
    ...PARTS.map((part) => [`${t(part)} (${RANK_WEIGHTS[part]}%)`, shown(ranking[part])]),
    ...COUNTS.map((count) => [t(count), shown(adoption[count])]),
    [t('lastActivity'), adoption.lastActivity && formatDay(adoption.lastActivity)],
    [t('licence'), licence],
    [t('source'), url],
    [t('path'), path],
    [t('commit'), commit],
    [t('fingerprint'), fingerprint],
  ];
});
</script>

<template>
  <div class="stack">
    <dl class="facts breaks">
      <template v-for="([label, value], at) in facts" :key="at">
        <dt class="muted">{{ label }}</dt>
        <dd :class="value === null ? 'muted' : 'mono'">{{ value ?? t('unknown') }}</dd>
      </template>
    </dl>
    <pre v-for="({ command, output }, at) in candidate.trial.runs" :key="at" class="verbatim">{{
      `$ ${command}\n${output}`
    }}</pre>
  </div>
</template>
