<script setup lang="ts">
import type { Finding } from '@skillhub/contract';
import { computed } from 'vue';
import { categoryName, isSerious, vettingText as t } from '../codes/vetting';
import { formatPlace } from '../format';
import ShortList from './ShortList.vue';
import StatusTag from './StatusTag.vue';

const { findings } = defineProps<{ findings: Finding[] }>();

const sorted = computed(() => findings.toSorted((a, b) => Number(isSerious(b)) - Number(isSerious(a))));
</script>

<template>
  <ShortList v-slot="{ item }" class="panel divided" :items="sorted" :aria-label="t('findings')">
    <div class="stack tight breaks">
      <p class="row wrap">
        <StatusTag :tone="isSerious(item) ? 'bad' : 'warn'">{{ t(item.severity) }}</StatusTag>
        <strong>{{ categoryName(item.category) }}</strong>
        <StatusTag v-if="item.rule === 'model-review'" tone="info">{{ t('byModel') }}</StatusTag>
        <code v-else class="muted">{{ item.rule }}</code>
      </p>
      <p lang="en">{{ item.reason }}</p>
      <p class="mono muted">{{ formatPlace(item) }}</p>
      <pre v-if="item.excerpt" class="verbatim">{{ item.excerpt }}</pre>
    </div>
  </ShortList>
</template>

<style scoped>
.verbatim {
  padding: 6px 10px;
}
</style>
