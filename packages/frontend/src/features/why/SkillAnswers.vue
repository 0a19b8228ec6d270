<script setup lang="ts">
import type { Answer, SkillMeta } from '@skillhub/contract';
import { Bot } from 'lucide-vue-next';
import { PAGES, skillPage, whyPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import AnswerRow from './AnswerRow.vue';
import { byKind, headlineOf, useAnswers } from './answers';
import { t } from './messages';
import OutlookTag from './OutlookTag.vue';

const { skill } = defineProps<{ skill: SkillMeta }>();

const query = useAnswers(skill.id);

function noteOn(answer: Answer, since: string): string {
  const n = answer.obstacles.length - 1;
  return [headlineOf(answer, skill, since), ...(n > 0 ? [t('more', { n })] : [])].join(' · ');
}
</script>

<template>
  <AsyncView v-slot="{ data }" :query="query">
    <section v-if="data.answers.length > 0" class="stack">
      <h2>{{ t('itsAgents') }}</h2>
      <ul class="agents panel" :aria-label="t('itsAgents')">
        <li v-for="answer in data.answers.toSorted(byKind)" :key="answer.agentId">
          <AnswerRow
            :to="whyPage({ agent: answer.agentId, skill: skill.id })"
            :name="answer.agent"
            :note="noteOn(answer, data.since)"
          >
            <OutlookTag v-if="answer.code !== 'not-assigned'" :answer="answer" />
          </AnswerRow>
        </li>
      </ul>
      <p class="small">
        <RouterLink :to="skillPage(skill.id)">{{ t('openSkill') }}</RouterLink>
      </p>
    </section>
    <EmptyState v-else :icon="Bot" :title="t('noAgents')" :text="t('noAgentsText')">
      <RouterLink :to="PAGES.agents" class="link">{{ t('openAgents') }}</RouterLink>
    </EmptyState>
  </AsyncView>
</template>

<style scoped>
.agents {
  overflow: hidden;
}
</style>
