<script setup lang="ts">
import { watchDebounced } from '@vueuse/core';
import { watch } from 'vue';
import { post } from '../../shared/api/http';
import { onSocket } from '../../shared/api/socket';
import { useAsync } from '../../shared/async';
import AsyncView from '../../shared/ui/AsyncView.vue';
import AgentChoice from './AgentChoice.vue';
import { t } from './messages';
import { request } from './request';
import SkillRivals from './SkillRivals.vue';
import TrialResult from './TrialResult.vue';
import { useChosenAgent } from './useChosenAgent';

const { id } = defineProps<{ id: number }>();

const agent = useChosenAgent();
const trial = useAsync(async () => ({
  agentId: agent.id,
  outcome: await post('/admin/netaclaw/skill/trigger', { id, request: request.value, agentId: agent.id }),
}));
const run = () => (request.value.trim() ? void trial.run() : trial.reset());

watchDebounced(request, run, { debounce: 150 });
watch(() => agent.id, run, { immediate: true });
for (const event of ['connect', 'skills_changed', 'agents_changed'] as const) onSocket(event, run);
</script>

<template>
  <div class="trigger stack loose">
    <div class="stack tight">
      <div class="form row wrap">
        <label class="request stack tight">
          <span class="muted small">{{ t('request') }}</span>
          <el-input v-model="request" type="textarea" :autosize="{ minRows: 2, maxRows: 6 }" resize="none" />
        </label>
        <AgentChoice v-model="agent.id" class="agent" :agents="agent.all" />
      </div>
      <p class="muted small">{{ t('privacy') }}</p>
    </div>
    <AsyncView v-if="trial.data || trial.pending || trial.problem" v-slot="{ data }" :query="trial">
      <TrialResult
        v-if="!trial.problem"
        :id="id"
        :trial="data.outcome"
        :agent="agent.all.find((each) => each.id === data.agentId)"
      />
    </AsyncView>
    <SkillRivals :id="id" :agent-id="agent.id" />
  </div>
</template>

<style scoped>
.trigger {
  flex: none;
}
.form {
  align-items: start;
}
.request {
  flex: 4 1 300px;
}
</style>
