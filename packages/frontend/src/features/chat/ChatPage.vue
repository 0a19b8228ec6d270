<script setup lang="ts">
import { ArrowLeft, Bot, FolderOpen, History, SquarePen } from 'lucide-vue-next';
import { ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import { common } from '../../shared/messages';
import { agentPage } from '../../shared/pages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import ListPane from '../../shared/ui/ListPane.vue';
import { useParam, useQueryPatch } from '../../shared/url';
import ChatComposer from './ChatComposer.vue';
import ChatFiles from './ChatFiles.vue';
import ChatHeader from './ChatHeader.vue';
import ChatHistory from './ChatHistory.vue';
import ChatThread from './ChatThread.vue';
import ChatWelcome from './ChatWelcome.vue';
import { t } from './messages';
import ModelNeeded from './ModelNeeded.vue';
import { useChat } from './useChat';

const { id, isNew, agentParam, agents, agent, history, conversation, composer, attachments, send, reply } = useChat();
const { query, running, stop, retry } = conversation;
const { text, send: sending } = composer;

const dialog = useParam('dialog', 'push');
const patch = useQueryPatch();
const route = useRoute();
const listOnPhone = ref(false);
watch(
  () => route.fullPath,
  () => (listOnPhone.value = false),
);

function startNew() {
  void patch({ c: '', dialog: '' }, 'push');
  listOnPhone.value = false;
}
</script>

<template>
  <ListPane :title="t('title')" :phone-shows="listOnPhone ? 'list' : 'detail'">
    <template #actions>
      <IconButton class="phone-only" :icon="ArrowLeft" :label="common('back')" @click="listOnPhone = false" />
      <IconButton :icon="SquarePen" :label="t('create')" @click="startNew" />
    </template>
    <template #list>
      <ChatHistory :history="history" :agents="agents.data" :current="id" @deleted="$event === id && startNew()" />
    </template>

    <ChatHeader :agent="agent" :choices="isNew ? (agents.data ?? []) : []" @choose="agentParam = String($event)">
      <IconButton class="phone-only" :icon="History" :label="t('history')" @click="listOnPhone = true" />
      <template #actions>
        <IconButton v-if="id" :icon="FolderOpen" :label="t('files')" @click="dialog = 'files'" />
      </template>
    </ChatHeader>
    <AsyncView :query="agents">
      <div v-if="!isNew" class="fill">
        <AsyncView v-slot="{ data }" :query="query">
          <ChatThread
            v-if="data"
            :key="data.id"
            :conversation="data"
            @retry="retry"
            @reply="reply"
            @files="dialog = 'files'"
          >
            <p v-if="!agent" class="muted">{{ t('agentGone') }}</p>
            <ModelNeeded v-else-if="!agent.model" />
          </ChatThread>
        </AsyncView>
      </div>
      <EmptyState
        v-else-if="!agent"
        :icon="Bot"
        :title="t('noAgent')"
        :text="t(can('admin') ? 'noAgentAdmin' : 'noAgentOthers')"
      >
        <el-button v-if="can('admin')" type="primary" @click="$router.push(agentPage('new'))">{{
          t('makeAgent')
        }}</el-button>
      </EmptyState>
      <div v-else class="fill scroll">
        <ChatWelcome v-if="agent.model" :agent="agent" />
        <ModelNeeded v-else />
      </div>
      <ChatComposer
        v-if="agent?.model"
        v-model="text"
        :agent="agent"
        :attachments="attachments"
        :running="running"
        :sending="sending.pending"
        :problem="sending.problem"
        @send="send"
        @stop="stop"
      />
    </AsyncView>
    <ChatFiles
      v-if="id && dialog === 'files'"
      :key="id"
      :conversation-id="id"
      :running="running"
      @deleted="attachments.forget(id, [$event])"
      @close="dialog = ''"
    />
  </ListPane>
</template>
