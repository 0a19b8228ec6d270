<script setup lang="ts">
import type { SkillMeta } from '@skillhub/contract';
import { computed } from 'vue';
import { explainAccess } from '../../shared/codes/access';
import { formatList } from '../../shared/format';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { useAnswers } from '../why/answers';
import { remedyFor } from '../why/remedies';
import RemedyView from '../why/RemedyView.vue';
import { t } from './messages';
import NeedRow from './NeedRow.vue';

const { skill } = defineProps<{ skill: SkillMeta; tools: string[] }>();

const query = useAnswers(skill.id);
const agents = computed(() =>
  (query.data?.answers ?? [])
    .filter(({ code }) => code !== 'not-assigned')
    .map(({ agentId, agent, obstacles }) => ({
      agentId,
      agent,
      lack: obstacles.find(({ code }) => code === 'missing-tools'),
    })),
);
</script>

<template>
  <section class="stack">
    <header>
      <h3>{{ t('tools') }}</h3>
      <p class="muted breaks">{{ t('toolsText', { names: formatList(tools) }) }}</p>
    </header>
    <AsyncView :query="query">
      <ul v-if="agents.length > 0" class="panel divided">
        <NeedRow v-for="{ agentId, agent, lack } in agents" :key="agentId" :name="agent" :met="!lack" hides plain>
          <template v-if="lack">
            <p class="muted breaks">{{ explainAccess(lack) }}</p>
            <RemedyView :remedy="remedyFor(lack, { agentId, skill })" />
          </template>
        </NeedRow>
      </ul>
      <p v-else class="muted">{{ t('noAgents') }}</p>
    </AsyncView>
  </section>
</template>
