<script setup lang="ts">
import { Bot, Plus, SearchX } from 'lucide-vue-next';
import { computed } from 'vue';
import { useOpenItem } from '../../shared/open-item';
import { agentPage } from '../../shared/pages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import ListEntry from '../../shared/ui/ListEntry.vue';
import ListPane from '../../shared/ui/ListPane.vue';
import NameTile from '../../shared/ui/NameTile.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import { useParam } from '../../shared/url';
import AgentEditor from './AgentEditor.vue';
import { t } from './messages';
import { describeSkills, useAgents } from './useAgents';

const agents = useAgents();
const id = useParam('id', 'push');
const creating = computed(() => id.value === 'new' && can('admin'));
const open = useOpenItem(id, () => agents.data);
</script>

<template>
  <ListPane v-if="agents.data?.length || creating || open" :title="t('title')" :phone-shows="id ? 'detail' : 'list'">
    <template #actions>
      <IconButton v-if="can('admin')" :icon="Plus" :label="t('create')" @click="id = 'new'" />
    </template>
    <template #list>
      <AsyncView v-slot="{ data }" :query="agents">
        <ListEntry
          v-for="agent in data"
          :key="agent.id"
          :to="agentPage(agent.id)"
          :title="agent.name"
          :note="describeSkills(agent)"
          :current="agent.id === open?.id"
        >
          <template #icon><NameTile :name="agent.name" :size="30" /></template>
        </ListEntry>
        <ListEntry v-if="creating" :to="agentPage('new')" :title="t('create')" :note="t('unsaved')" current>
          <template #icon><NameTile name="" emoji="+" :size="30" /></template>
        </ListEntry>
      </AsyncView>
    </template>
    <AgentEditor
      v-if="creating || open"
      :key="`${id}/${open?.id}`"
      :agent="open"
      :refresh="agents.run"
      @go="id = $event"
    />
    <EmptyState v-else :icon="SearchX" :title="t('gone')" :text="t('goneText')" />
  </ListPane>
  <template v-else>
    <PageHeader :title="t('title')" />
    <AsyncView :query="agents">
      <EmptyState :icon="Bot" :title="t('empty')" :text="t(can('admin') ? 'emptyAdmin' : 'emptyOperator')">
        <el-button v-if="can('admin')" type="primary" @click="id = 'new'"><Plus />{{ t('create') }}</el-button>
      </EmptyState>
    </AsyncView>
  </template>
</template>
