<script setup lang="ts">
import { BookOpen } from 'lucide-vue-next';
import { computed, defineAsyncComponent } from 'vue';
import { common } from '../../shared/messages';
import { PAGES, skillPage } from '../../shared/pages';
import { can } from '../../shared/session';
import FoldBox from '../../shared/ui/FoldBox.vue';
import GatePlan from '../../shared/ui/GatePlan.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import OfferList from '../../shared/ui/OfferList.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import DraftLink from './DraftLink.vue';
import FileChip from './FileChip.vue';
import GateStop from './GateStop.vue';
import { t } from './messages';
import ReplyText from './ReplyText.vue';
import ToolCallRow from './ToolCallRow.vue';
import type { Turn } from './transcript';

const ProposalCard = defineAsyncComponent(() => import('../inbox/ProposalCard.vue'));

const { turn } = defineProps<{ turn: Turn; conversationId: string; last: boolean; running: boolean }>();
defineEmits<{ retry: []; files: []; reply: [text: string] }>();

const FILES_SHOWN = 12;

const leftDraft = computed(() =>
  turn.entries.some(
    (entry) =>
      entry.role === 'call' &&
      entry.call.name === 'skill_stack' &&
      entry.result?.text.includes(`${PAGES.builder}?draft=`),
  ),
);
</script>

<template>
  <div class="stack">
    <p v-if="turn.beginsTrimming" class="trimmed muted small" role="note">{{ t('trimmed') }}</p>
    <template v-for="(entry, index) in turn.entries" :key="index">
      <GatePlan v-if="entry.role === 'plan'" :gate="entry.gate" :read="entry.read" />
      <div v-else-if="entry.role === 'user'" class="own stack">
        <p v-if="entry.text.trim()" class="said breaks">{{ entry.text }}</p>
        <div v-if="entry.files" class="row wrap" role="group" :aria-label="t('attachments')">
          <FileChip v-for="file in entry.files" :key="file.path" :file="file" :conversation-id="conversationId" />
        </div>
        <FoldBox v-if="entry.offers && can('operator')" class="offered">
          <template #title
            ><span class="muted small">{{ t('offered', { n: entry.offers.length }) }}</span></template
          >
          <OfferList :offers="entry.offers" />
        </FoldBox>
      </div>
      <template v-else-if="entry.role === 'call'">
        <ToolCallRow :call="entry.call" :result="entry.result" :running="last && running" />
        <template v-if="entry.result?.proposalId">
          <ProposalCard v-if="can('operator')" :id="entry.result.proposalId" :key="entry.result.proposalId" />
          <NoteBox v-else tone="info" :headline="t('proposed')" />
        </template>
      </template>
      <p
        v-else-if="entry.role === 'error' && (index < turn.entries.length - 1 || (last && running))"
        class="muted small breaks"
      >
        {{ t('triedAgain', { error: entry.text }) }}
      </p>
      <ProblemNote v-else-if="entry.role === 'error'" :problem="{ ...entry, message: entry.text }">
        <el-button v-if="last" size="small" @click="$emit('retry')">{{ common('retry') }}</el-button>
      </ProblemNote>
      <GateStop v-else-if="entry.gate" :gate="entry.gate" :open="last && !running" @reply="$emit('reply', $event)" />
      <template v-else>
        <ReplyText v-if="entry.text" :text="entry.text" :conversation-id="conversationId" />
        <p v-if="entry.cut" class="muted small">{{ t(entry.cut) }}</p>
      </template>
    </template>
    <slot />
    <DraftLink v-if="leftDraft" :conversation-id="conversationId" />
    <div v-if="turn.files.length > 0" class="row wrap" role="group" :aria-label="t('filesMade')">
      <FileChip
        v-for="file in turn.files.slice(0, FILES_SHOWN)"
        :key="file.path"
        :file="file"
        :conversation-id="conversationId"
      />
      <button v-if="turn.hasMoreFiles || turn.files.length > FILES_SHOWN" class="link small" @click="$emit('files')">
        {{ t('allFiles') }}
      </button>
    </div>
    <p v-if="turn.skillsRead.length > 0" class="row wrap muted small" role="note" :aria-label="t('skillsRead')">
      {{ t('skillsRead') }}
      <StatusTag v-for="{ id, name } in turn.skillsRead" :key="id" tone="accent">
        <BookOpen />
        <RouterLink v-if="can('operator')" :to="skillPage(id)">{{ name }}</RouterLink>
        <template v-else>{{ name }}</template>
      </StatusTag>
    </p>
  </div>
</template>

<style scoped>
.trimmed {
  padding-top: 8px;
  border-top: 1px dashed var(--line-strong);
  text-align: center;
}
.own {
  align-items: flex-end;
  gap: 6px;
  margin: 0 0 6px 15%;
}
.own .row {
  justify-content: flex-end;
  max-width: 100%;
}
.offered {
  max-width: 100%;
}
.offered:has([aria-expanded='false']) {
  border-color: transparent;
  background: none;
}
.offered :deep(.head) {
  padding-block: 2px;
}
.said {
  padding: 8px 14px;
  border-radius: 16px 16px 4px;
  background: var(--hover);
  font-size: 14px;
  white-space: pre-wrap;
}
</style>
