<script setup lang="ts">
import type { Recommendation } from '@skillhub/contract';
import FoldBox from '../../shared/ui/FoldBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import CandidateFacts from './CandidateFacts.vue';
import { t } from './messages';

defineProps<{ recommendation: Recommendation }>();
</script>

<template>
  <FoldBox role="region" :aria-label="t('technical')">
    <template #title>{{ t('technical') }}</template>
    <div class="inside stack">
      <h3>{{ t('searched') }}</h3>
      <dl class="facts breaks">
        <template v-for="({ searched }, at) in recommendation.steps" :key="at">
          <dt class="muted">{{ t('step', { n: at + 1 }) }}</dt>
          <dd>{{ searched.map(({ text }) => text).join(' · ') || '—' }}</dd>
        </template>
      </dl>
      <p class="muted">{{ t('scoresText') }}</p>
      <ShortList v-slot="{ item }" class="stack" :items="recommendation.candidates" :step="10">
        <FoldBox :key="item.key">
          <template #title>
            <strong class="breaks">{{ item.name }}</strong>
            <span class="grow muted">{{ t(item.role) }}</span>
            <span class="muted">{{ t('total') }} {{ Math.round(item.ranking.total) }}</span>
          </template>
          <CandidateFacts class="inside" :candidate="item" />
        </FoldBox>
      </ShortList>
    </div>
  </FoldBox>
</template>

<style scoped>
.inside {
  padding: 12px 14px;
}
</style>
