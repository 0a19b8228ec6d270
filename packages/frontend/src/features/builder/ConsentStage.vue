<script setup lang="ts">
import { computed } from 'vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { useAgents } from '../agents/useAgents';
import { t } from './consentMessages';
import ConsentPreview from './ConsentPreview.vue';
import MatterList from './MatterList.vue';
import StageFrame from './StageFrame.vue';
import { useBuilder } from './useBuilder';
import { useConsent } from './useConsent';

const { session, find } = useBuilder();
const { name, suggested, preview, undecided, isReady, isStale, install } = useConsent();
const agents = useAgents();

const agentId = computed({
  get: () => session.value.agentId ?? 0,
  set: (id) => (session.value.agentId = id || undefined),
});
</script>

<template>
  <StageFrame :title="t('title')" :text="t('text')" back="review" :locked="install.pending">
    <div class="pair">
      <label class="stack tight">
        <strong>{{ t('name') }}</strong>
        <el-input v-model="name" maxlength="100" :placeholder="suggested" />
      </label>
      <label class="stack tight">
        <strong>{{ t('agent') }}</strong>
        <el-select v-model="agentId" filterable :aria-label="t('agent')" :disabled="install.pending">
          <el-option :value="0" :label="t('noAgent')" />
          <el-option v-for="agent in agents.data" :key="agent.id" :value="agent.id" :label="agent.name" />
        </el-select>
        <span v-if="agentId" class="muted small">{{ t('agentText') }}</span>
      </label>
    </div>
    <AsyncView v-slot="{ data }" :query="preview">
      <NoteBox v-if="data.oneClick" tone="good" :headline="t('oneClick')" />
      <MatterList v-else v-model="session.decisions" :matters="data.matters" />
      <ConsentPreview :preview="data" />
    </AsyncView>
    <template #problem>
      <NoteBox v-if="isStale" tone="warn" role="alert" :headline="t('changed')" :fix="t('changedText')" />
      <ProblemNote v-else :problem="install.problem" />
    </template>
    <template #actions>
      <el-button v-if="isStale" type="primary" @click="find(false)">{{ t('again') }}</el-button>
      <template v-else>
        <span v-if="undecided" class="muted">{{ t('undecided', { n: undecided }) }}</span>
        <el-button type="primary" :disabled="!isReady" :loading="install.pending" @click="install.run()">{{
          t('agree')
        }}</el-button>
      </template>
    </template>
  </StageFrame>
</template>

<style scoped>
.pair {
  row-gap: 12px;
}
</style>
