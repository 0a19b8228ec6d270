<script setup lang="ts">
import { NO_SKILL, type Recommendation, type StepResult } from '@skillhub/contract';
import { isWebLink } from '../../shared/markdown/links';
import { PAGES } from '../../shared/pages';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import { reasonText } from './reasons';
import StepNumber from './StepNumber.vue';
import { useBuilder } from './useBuilder';
import { isRejected, useChoices } from './useChoices';

const { recommendation } = defineProps<{ recommendation: Recommendation }>();

const AUTOMATIC = 'automatic';
const TONES = { skill: 'accent', tool: 'neutral', model: 'neutral', uncovered: 'warn' } as const;

const { work } = useBuilder();
const { use } = useChoices();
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
            {{ t('uncoveredText') }} <RouterLink class="link" :to="PAGES.discover">{{ t('toDiscover') }}</RouterLink>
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
      <el-select
        v-if="optionsOf(step).length > 0"
        :model-value="step.primary ?? NO_SKILL"
        :aria-label="t('skillFor', { n: at + 1 })"
        :disabled="work.state.pending"
        @update:model-value="use(at, $event === AUTOMATIC ? undefined : $event)"
      >
        <el-option v-for="{ key, name, role } in optionsOf(step)" :key="key" :value="key" :label="name" class="row">
          <span class="grow clip">{{ name }}</span><span class="muted small">{{ t(role) }}</span>
        </el-option>
        <el-option :value="NO_SKILL" :label="t('noSkill')" />
        <el-option v-if="recommendation.plan.steps[at]?.use" :value="AUTOMATIC" :label="t('automatic')" />
      </el-select>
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
