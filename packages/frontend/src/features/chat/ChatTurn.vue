<script setup lang="ts">
import { BookOpen } from 'lucide-vue-next';
import { defineAsyncComponent } from 'vue';
import MarkdownView from '../../shared/markdown/MarkdownView.vue';
import { common } from '../../shared/messages';
import { skillPage } from '../../shared/pages';
import { can } from '../../shared/session';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import ToolCallRow from './ToolCallRow.vue';
import type { Turn } from './transcript';

const ProposalCard = defineAsyncComponent(() => import('../inbox/ProposalCard.vue'));

defineProps<{ turn: Turn; last: boolean; running: boolean }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <div class="stack">
    <template v-for="(entry, index) in turn.entries" :key="index">
      <p v-if="entry.role === 'user'" class="said breaks">{{ entry.text }}</p>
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
      <template v-else>
        <MarkdownView v-if="entry.text" :text="entry.text" />
        <p v-if="entry.cut" class="muted small">{{ t(entry.cut) }}</p>
      </template>
    </template>
    <slot />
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
.said {
  align-self: flex-end;
  max-width: 85%;
  margin-bottom: 6px;
  padding: 8px 14px;
  border-radius: 16px 16px 4px;
  background: var(--hover);
  font-size: 14px;
  white-space: pre-wrap;
}
</style>
