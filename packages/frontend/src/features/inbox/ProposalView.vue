<script setup lang="ts">
import { ArrowLeft } from 'lucide-vue-next';
import { formatTime } from '../../shared/format';
import { common } from '../../shared/messages';
import { conversationPage, proposalPage, skillPage } from '../../shared/pages';
import { can, user } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import ComparisonView from '../diff/ComparisonView.vue';
import WideningNote from '../diff/WideningNote.vue';
import { useOutcomeToast } from '../library/useOutcomeToast';
import VettingReportView from '../vetting/VettingReportView.vue';
import ConflictFile from './ConflictFile.vue';
import DecisionBar from './DecisionBar.vue';
import { kindName, t, whyItWaits } from './messages';
import ProposalStateTag from './ProposalStateTag.vue';
import { useProposal } from './useProposal';
import { useResolver } from './useResolver';

const { id } = defineProps<{ id: number; nextId?: number }>();
defineEmits<{ back: [] }>();

const proposal = useProposal(id);
const { conflicts, choices, choiceFor, resolutions, resolve } = useResolver(id, () => proposal.data);
const announce = useOutcomeToast();

async function finish(name: string) {
  const result = await resolve.run();
  if (result) announce(result, t('resolved', { name }));
}
</script>

<template>
  <PageHeader :title="proposal.data?.skill ?? ''">
    <template #before
      ><IconButton class="phone-only" :icon="ArrowLeft" :label="common('back')" @click="$emit('back')"
    /></template>
    <RouterLink
      v-if="nextId && proposal.data && proposal.data.state !== 'pending'"
      :to="proposalPage(nextId)"
      class="link"
    >
      {{ t('next') }}
    </RouterLink>
  </PageHeader>
  <AsyncView v-slot="{ data }" :query="proposal">
    <section class="proposal fill scroll" :aria-label="t('proposalFor', { name: data.skill })">
      <div class="stack">
        <p class="row wrap">
          <StatusTag>{{ kindName(data.kind) }}</StatusTag>
          <ProposalStateTag :proposal="data" />
          <span class="muted breaks">{{ t('by', { name: data.author, time: formatTime(data.createTime) }) }}</span>
          <RouterLink v-if="data.skillId" :to="skillPage(data.skillId)" class="link">{{ t('skill') }}</RouterLink>
          <RouterLink
            v-if="data.conversation && data.conversation.userId === user?.id"
            :to="conversationPage(data.conversation.id)"
            class="link"
          >
            {{ t('chat') }}
          </RouterLink>
        </p>
        <template v-if="data.state === 'pending'">
          <NoteBox v-if="data.stale" tone="warn" :headline="t('stale')" :fix="t('staleText')" />
          <p v-else>{{ whyItWaits(data) }}</p>
          <WideningNote :widening="data.widening" />
        </template>
      </div>
      <ConflictFile
        v-for="conflict in conflicts"
        :key="conflict.path"
        :conflict="conflict"
        :readonly="data.stale || !can('admin')"
        :model-value="choiceFor(conflict)"
        @update:model-value="choices.set(conflict.path, $event)"
      />
      <h2 v-if="conflicts.length > 0">{{ t('sourceChanges') }}</h2>
      <VettingReportView
        v-if="data.vetting"
        :report="data.vetting"
        :subject="data.state === 'pending' ? { proposalId: id } : undefined"
        :refresh="proposal.run"
      >
        <ComparisonView :comparison="data.comparison" hide-findings />
      </VettingReportView>
      <ComparisonView v-else :comparison="data.comparison" />
    </section>
    <ProblemNote class="problem" :problem="resolve.problem" />
    <DecisionBar :proposal="data" :refresh="proposal.run">
      <template v-if="data.kind === 'conflict'" #default>
        <span class="settled muted small">{{ t('settled', { done: resolutions.length, n: conflicts.length }) }}</span>
        <el-button
          type="primary"
          :disabled="resolutions.length < conflicts.length"
          :loading="resolve.pending"
          @click="finish(data.skill)"
        >
          {{ t('resolve') }}
        </el-button>
      </template>
    </DecisionBar>
  </AsyncView>
</template>

<style scoped>
.proposal {
  gap: 20px;
  padding: 0 var(--gutter) 32px;
}
.problem {
  margin: 8px var(--gutter);
}
.settled {
  flex: 1;
  order: -1;
}
</style>
