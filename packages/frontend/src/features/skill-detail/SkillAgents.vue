<script setup lang="ts">
import { Bot } from 'lucide-vue-next';
import { ref } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { accessTone, explainAccess } from '../../shared/codes/access';
import { agentPage, whyPage } from '../../shared/pages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import NameTile from '../../shared/ui/NameTile.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import AssignDialog from '../agents/AssignDialog.vue';
import ReadsPanel from '../why/ReadsPanel.vue';
import { t } from './messages';

const { name } = defineProps<{ id: number; name: string }>();

const users = useLiveQuery(
  () => get('/admin/netaclaw/agent/using', { name }),
  ['agents_changed', 'skills_changed'],
  [() => name],
);
const assigning = ref(false);
</script>

<template>
  <div class="stack">
    <AsyncView v-slot="{ data }" :query="users">
      <ul v-if="data.length > 0" class="panel divided">
        <li v-for="user in data" :key="user.agentId" class="row">
          <NameTile :name="user.agent" :size="30" />
          <div class="grow breaks">
            <RouterLink :to="agentPage(user.agentId)" class="link">{{ user.agent }}</RouterLink>
            <p class="muted small" :title="user.reason">{{ explainAccess(user) }}</p>
          </div>
          <StatusTag :tone="accessTone(user)">{{ t(user.visible ? 'sees' : 'blind') }}</StatusTag>
          <RouterLink :to="whyPage({ agent: user.agentId, skill: id })" class="link">{{ t('why') }}</RouterLink>
        </li>
      </ul>
      <EmptyState v-else :icon="Bot" :title="t('noAgents')" :text="t('noAgentsText')" />
      <p class="more row wrap">
        <el-button v-if="can('admin')" @click="assigning = true">{{ t('give') }}</el-button>
        <RouterLink :to="whyPage({ skill: id })" class="link">{{ t('whyAll') }}</RouterLink>
      </p>
    </AsyncView>
    <ReadsPanel :skill-id="id" />
    <AssignDialog v-if="assigning" :skills="[name]" @close="assigning = false" />
  </div>
</template>

<style scoped>
.more {
  justify-content: center;
  gap: 8px 16px;
}
</style>
