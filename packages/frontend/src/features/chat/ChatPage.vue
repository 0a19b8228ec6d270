<script setup lang="ts">
import { ArrowLeft, Bot, History, SquarePen } from 'lucide-vue-next';
import { ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import { common } from '../../shared/messages';
import { agentPage } from '../../shared/pages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import ListPane from '../../shared/ui/ListPane.vue';
import ChatComposer from './ChatComposer.vue';
import ChatHeader from './ChatHeader.vue';
import ChatHistory from './ChatHistory.vue';
import ChatThread from './ChatThread.vue';
import ChatWelcome from './ChatWelcome.vue';
import { t } from './messages';
import ModelNeeded from './ModelNeeded.vue';
import { useChat } from './useChat';

const { id, agentParam, agents, agent, history, conversation, composer, send } = useChat();
const { query, running, stop, retry } = conversation;
const { text, send: sending } = composer;

const route = useRoute();
const listOnPhone = ref(false);
watch(
  () => route.fullPath,
  () => (listOnPhone.value = false),
);

function startNew() {
  id.value = '';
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

    <ChatHeader :agent="agent" :choices="id ? [] : (agents.data ?? [])" @choose="agentParam = String($event)">
      <IconButton class="phone-only" :icon="History" :label="t('history')" @click="listOnPhone = true" />
    </ChatHeader>
    <AsyncView :query="agents">
      <div v-if="id" class="fill">
        <AsyncView v-slot="{ data }" :query="query">
          <ChatThread v-if="data" :key="data.id" :conversation="data" @retry="retry">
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
        :agent="agent.name"
        :running="running"
        :sending="sending.pending"
        :problem="sending.problem"
        @send="send"
        @stop="stop"
      />
    </AsyncView>
  </ListPane>
</template>
