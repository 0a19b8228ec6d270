<script setup lang="ts">
import type { Agent } from '@skillhub/contract';
import { computed } from 'vue';
import { createSearch } from '../../shared/search';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import { useParam, useQueryPatch } from '../../shared/url';
import { useAgents } from '../agents/useAgents';
import { searchSkills, useLibrary } from '../library/useLibrary';
import AgentAnswers from './AgentAnswers.vue';
import { t } from './messages';
import MostRead from './MostRead.vue';
import NamePicker from '../../shared/ui/NamePicker.vue';
import PairAnswer from './PairAnswer.vue';
import ReadsPanel from './ReadsPanel.vue';
import SkillAnswers from './SkillAnswers.vue';
import UnusedSkills from './UnusedSkills.vue';

const library = useLibrary();
const agents = useAgents();
const searchAgents = createSearch<Agent>(({ description }) => description);

const [agentParam, skillParam] = [useParam('agent'), useParam('skill')];
const agent = computed(() => agents.data?.find(({ id }) => String(id) === agentParam.value));
const skill = computed(() => library.skills.value.find(({ id }) => String(id) === skillParam.value));
const patch = useQueryPatch();
const choose = (ids: { agent?: number; skill?: number }) => patch({ ...ids, q: '', answer: '' }, 'push');
</script>

<template>
  <PageHeader :title="t('title')" />
  <div class="page grow scroll">
    <AsyncView :query="library.query">
      <AsyncView v-slot="{ data }" :query="agents">
        <div class="pickers stack">
          <p class="muted">{{ t('intro') }}</p>
          <div class="row">
            <NamePicker
              :model-value="agent?.id"
              :items="data"
              :search="searchAgents"
              :label="t('agent')"
              :placeholder="t('anyAgent')"
              @update:model-value="choose({ agent: $event })"
            />
            <NamePicker
              :model-value="skill?.id"
              :items="library.skills.value"
              :search="searchSkills"
              :label="t('skill')"
              :placeholder="t('anySkill')"
              @update:model-value="choose({ skill: $event })"
            />
          </div>
          <NoteBox v-if="agentParam && !agent" tone="warn" role="alert" :headline="t('agentGone')" />
          <NoteBox v-if="skillParam && !skill" tone="warn" role="alert" :headline="t('skillGone')" />
        </div>
        <div :key="`${agent?.id} ${skill?.id}`" class="columns">
          <div>
            <PairAnswer v-if="agent && skill" :agent-id="agent.id" :skill="skill" />
            <AgentAnswers v-else-if="agent" :agent-id="agent.id" />
            <SkillAnswers v-else-if="skill" :skill="skill" />
            <UnusedSkills v-else />
          </div>
          <div class="stack">
            <ReadsPanel :agent-id="agent?.id" :skill-id="skill?.id" />
            <MostRead v-if="!skill" :agent-id="agent?.id" />
          </div>
        </div>
      </AsyncView>
    </AsyncView>
  </div>
</template>

<style scoped>
.page {
  padding: 0 var(--gutter) 20px;
}
.pickers {
  gap: 8px;
  margin-bottom: 20px;
}
.columns {
  display: grid;
  grid-template-columns: minmax(0, 820px) 360px;
  gap: 24px;
  align-items: start;
}
@media (max-width: 1080px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
