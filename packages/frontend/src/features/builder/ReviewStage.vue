<script setup lang="ts">
import type { Candidate, Recommendation } from '@skillhub/contract';
import { Sparkles } from 'lucide-vue-next';
import { computed } from 'vue';
import { post } from '../../shared/api/http';
import FoldBox from '../../shared/ui/FoldBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import CardButton from '../card/CardButton.vue';
import CandidateRow from './CandidateRow.vue';
import ConflictList from './ConflictList.vue';
import { t } from './messages';
import NoticeList from './NoticeList.vue';
import StageFrame from './StageFrame.vue';
import StepOutcomes from './StepOutcomes.vue';
import TechnicalDetails from './TechnicalDetails.vue';
import { useBuilder } from './useBuilder';
import { isChosen } from './useChoices';

const { recommendation } = defineProps<{ recommendation: Recommendation }>();

const { stage, open, hasModel, judge } = useBuilder();

const chosen = computed(() => recommendation.candidates.filter(isChosen));
const groups = (...roles: Candidate['role'][]) =>
  roles
    .map((role) => ({ role, list: recommendation.candidates.filter((each) => each.role === role) }))
    .filter(({ list }) => list.length > 0);

const headline = computed(() => {
  const [n, steps] = [chosen.value.length, recommendation.steps.length];
  const covered = recommendation.steps.filter(({ status }) => status !== 'uncovered').length;
  if (n === 0) return t(covered === steps ? 'noneNeeded' : 'noneFound');
  return t(covered === steps ? 'summaryAll' : 'summary', { n, covered, steps });
});
const whatIsHere = computed(() =>
  (['here', 'coming'] as const)
    .flatMap((key) => {
      const names = chosen.value
        .filter(({ place }) => (place === 'outside') === (key === 'coming'))
        .map(({ name }) => name);
      return names.length > 0 ? t(key, { names: names.join(t('comma')) }) : [];
    })
    .join(' '),
);
</script>

<template>
  <StageFrame :title="headline" :text="whatIsHere" back="steps" @submit="stage = 'install'">
    <template #above
      ><p class="muted">{{ recommendation.plan.goal }}</p></template
    >
    <StepOutcomes :recommendation="recommendation" />
    <section v-for="{ role, list } in groups('required', 'helpful')" :key="role" class="stack" :aria-label="t(role)">
      <h3>{{ t(role) }}</h3>
      <ul class="panel divided">
        <li v-for="each in list" :key="each.key"><CandidateRow :candidate="each" :steps="recommendation.steps" /></li>
      </ul>
    </section>
    <ConflictList
      v-if="chosen.length > 1 || recommendation.conflicts.length > 0"
      :conflicts="recommendation.conflicts"
    />
    <p v-if="hasModel && recommendation.candidates.length > 0">
      <el-button size="small" @click="judge"><Sparkles />{{ t('judge') }}</el-button>
    </p>
    <NoticeList :notices="recommendation.notices" />
    <div class="stack">
      <FoldBox
        v-for="{ role, list } in groups('alternative', 'not-recommended')"
        :key="role"
        role="region"
        :aria-label="t(role)"
      >
        <template #title
          >{{ t(role) }}<span class="muted">{{ list.length }}</span></template
        >
        <ShortList v-slot="{ item }" class="divided" :items="list" :step="10">
          <CandidateRow :candidate="item" :steps="recommendation.steps" />
        </ShortList>
      </FoldBox>
      <TechnicalDetails :recommendation="recommendation" />
    </div>
    <template #actions>
      <CardButton :draw="(language) => post('/admin/netaclaw/builder/card', { plan: recommendation.plan, language })" />
      <el-button type="primary" native-type="submit" :disabled="!open.includes('install')">{{ t('next') }}</el-button>
    </template>
  </StageFrame>
</template>
