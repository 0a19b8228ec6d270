<script setup lang="ts">
import type { Recommendation, StepResult } from '@skillhub/contract';
import { isWebLink } from '../../shared/markdown/links';
import { PAGES } from '../../shared/pages';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import { reasonText } from './reasons';
import SkillSelect from './SkillSelect.vue';
import StepNumber from './StepNumber.vue';
import { isRejected } from './useChoices';

const { recommendation } = defineProps<{ recommendation: Recommendation }>();

const TONES = { skill: 'accent', tool: 'neutral', model: 'neutral', uncovered: 'warn' } as const;

const optionsOf = ({ options }: StepResult) =>
  options.flatMap(({ key }) => recommendation.candidates.filter((each) => each.key === key && !isRejected(each)));
const isUnfound = ({ reason }: StepResult) => ['no-match', 'only-barred', 'model-found-none'].includes(reason.code);
</script>

<template>
  <ol class="panel divided" :aria-label="t('steps')">
    <li v-for="(step, at) in recommendation.steps" :key="at">
      <StepNumber :number="at + 1" :tone="TONES[step.status]" />
      <div class="stack tight breaks">
        <p class="row wrap">
          <strong>{{ step.title }}</strong>
          <StatusTag v-if="step.status === 'uncovered'" tone="warn">{{ t('uncovered') }}</StatusTag>
          <StatusTag v-if="step.boundary !== 'local'" :tone="step.boundary === 'write-external' ? 'warn' : 'info'">{{
            t(step.boundary)
          }}</StatusTag>
        </p>
        <p v-if="step.status !== 'skill'" class="muted">
          {{ reasonText(step.reason) }}
          <template v-if="isUnfound(step)">
            {{ t(optionsOf(step).length > 0 ? 'partlyText' : 'uncoveredText', { n: optionsOf(step).length }) }}
            <RouterLink class="link" :to="PAGES.discover">{{ t('toDiscover') }}</RouterLink>
          </template>
        </p>
        <p v-if="step.leads.length > 0" class="row wrap muted small">
          {{ t('leads') }}
          <a
            v-for="{ url, name, description } in step.leads"
            :key="url"
            class="link"
            :href="isWebLink(url) ? url : undefined"
            :title="description"
            target="_blank"
            rel="noopener noreferrer"
            >{{ name }}</a
          >
        </p>
      </div>
      <SkillSelect v-if="optionsOf(step).length > 0" :at="at" :primary="step.primary" :options="optionsOf(step)" />
    </li>
  </ol>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 24px minmax(0, 1fr) 220px;
  align-items: center;
  gap: 6px 12px;
  min-height: 53px;
}
.link {
  white-space: nowrap;
}
p.row {
  row-gap: 2px;
}
@media (max-width: 760px) {
  li {
    grid-template-columns: 24px minmax(0, 1fr);
  }
  .el-select {
    grid-column: 2;
  }
}
</style>
