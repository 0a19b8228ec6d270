<script setup lang="ts">
import type { ChatAgent, ConversationSummary } from '@skillhub/contract';
import { Trash2 } from 'lucide-vue-next';
import { post } from '../../shared/api/http';
import type { AsyncState } from '../../shared/async';
import { attempt, confirmDanger } from '../../shared/feedback';
import { formatBriefTime } from '../../shared/format';
import { common } from '../../shared/messages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import ListEntry from '../../shared/ui/ListEntry.vue';
import { t } from './messages';

const { history, agents } = defineProps<{
  history: AsyncState<ConversationSummary[]>;
  agents: ChatAgent[] | undefined;
  current: string;
}>();
const emit = defineEmits<{ deleted: [id: string] }>();

function describe({ agentId, updateTime }: ConversationSummary) {
  const agent = agents && (agents.find(({ id }) => id === agentId)?.name ?? t('deletedAgent'));
  return [agent, formatBriefTime(updateTime)].filter(Boolean).join(' · ');
}

async function remove({ id, title }: ConversationSummary) {
  const agreed = await confirmDanger({
    title: t('deleteTitle'),
    text: t('deleteText', { title: title || t('create') }),
    action: common('delete'),
  });
  if (!agreed || !(await attempt(() => post('/admin/netaclaw/chat/delete', { conversationId: id })))) return;
  emit('deleted', id);
  await history.run();
}
</script>

<template>
  <AsyncView v-slot="{ data }" :query="history">
    <ListEntry
      v-for="chat in data"
      :key="chat.id"
      :to="{ query: { c: chat.id } }"
      :title="chat.title || t('create')"
      :note="describe(chat)"
      :current="chat.id === current"
    >
      <IconButton :icon="Trash2" :label="t('deleteChat')" @click="remove(chat)" />
    </ListEntry>
    <p v-if="data.length === 0" class="none muted small">{{ t('noHistory') }}</p>
  </AsyncView>
</template>

<style scoped>
.none {
  padding: 0 10px;
}
</style>
