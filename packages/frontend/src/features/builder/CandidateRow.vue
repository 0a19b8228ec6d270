<script setup lang="ts">
import type { Candidate, StepResult } from '@skillhub/contract';
import { computed } from 'vue';
import { formatDay, withoutScheme } from '../../shared/format';
import NameTile from '../../shared/ui/NameTile.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import { reasonsText, reasonText } from './reasons';
import { isChosen, isRejected, useChoices } from './useChoices';

const { candidate, steps } = defineProps<{ candidate: Candidate; steps: StepResult[] }>();

const TRIAL_TONES = { pass: 'good', fail: 'bad', 'not-run': 'neutral' } as const;

const { isDropped, use, drop, restore, retry } = useChoices();
const chosen = computed(() => isChosen(candidate));
const couldDo = computed(() =>
  chosen.value || isRejected(candidate)
    ? []
    : steps.flatMap(({ options }, at) => (options.some(({ key }) => key === candidate.key) ? at : [])),
);
const canBeTried = computed(() => !['trial-no-scripts', 'trial-barred'].includes(candidate.trial.reason.code));
</script>

<template>
  <article :aria-label="candidate.name">
    <NameTile :name="candidate.name" :size="30" />
    <div class="stack tight breaks">
      <p class="row wrap">
        <strong>{{ candidate.name }}</strong>
        <span v-if="candidate.place === 'outside'" class="muted small">{{
          t('outside', { source: withoutScheme(candidate.url ?? t('unknown')) })
        }}</span>
        <StatusTag v-else tone="good">{{ t(candidate.place) }}</StatusTag>
      </p>
      <p class="about muted" :title="candidate.description">{{ candidate.description }}</p>
      <p>{{ reasonsText(candidate.reasons) }}</p>
      <p v-if="chosen && candidate.gates.length > 0">
        <StatusTag tone="warn">{{ t('held') }}</StatusTag>
        {{ reasonsText(candidate.gates.map(({ reason }) => reason)) }}
      </p>
      <p v-if="chosen || canBeTried" class="muted small">
        <StatusTag :tone="TRIAL_TONES[candidate.trial.result]">{{ t(candidate.trial.result) }}</StatusTag>
        {{ reasonText(candidate.trial.reason) }}
        {{ candidate.trial.time ? formatDay(candidate.trial.time) : '' }}
        <button v-if="canBeTried" type="button" class="link" @click="retry(candidate)">
          {{ t(candidate.trial.time ? 'tryAgain' : 'try') }}
        </button>
      </p>
    </div>
    <div class="actions stack tight">
      <el-button v-if="isDropped(candidate)" size="small" @click="restore(candidate)">{{ t('restore') }}</el-button>
      <el-button v-else-if="candidate.steps.length > 0" size="small" @click="drop(candidate)">{{
        t('drop')
      }}</el-button>
      <template v-else>
        <el-button v-for="at in couldDo" :key="at" size="small" @click="use(at, candidate.key)">{{
          t('useFor', { n: at + 1 })
        }}</el-button>
      </template>
    </div>
  </article>
</template>

<style scoped>
article {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: start;
  gap: 6px 12px;
  padding: 2px 0;
}
p.row {
  row-gap: 0;
}
.about {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
@media (max-width: 760px) {
  article {
    grid-template-columns: auto minmax(0, 1fr);
  }
  .actions {
    grid-column: 2;
    flex-flow: row wrap;
  }
}
</style>
