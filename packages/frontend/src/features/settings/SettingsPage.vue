<script setup lang="ts">
import PageHeader from '../../shared/ui/PageHeader.vue';
import TabBar from '../../shared/ui/TabBar.vue';
import { useChoiceParam } from '../../shared/url';
import AuditLog from '../audit/AuditLog.vue';
import MeaningPanel from '../meaning/MeaningPanel.vue';
import UserList from '../people/UserList.vue';
import ProviderList from '../providers/ProviderList.vue';
import SandboxPanel from '../sandbox/SandboxPanel.vue';
import TokenList from '../tokens/TokenList.vue';
import GitHosts from './GitHosts.vue';
import { t } from './messages';

const PANELS = {
  models: ProviderList,
  search: MeaningPanel,
  hosts: GitHosts,
  sandbox: SandboxPanel,
  users: UserList,
  tokens: TokenList,
  audit: AuditLog,
};
const TABS = ['models', 'search', 'hosts', 'sandbox', 'users', 'tokens', 'audit'] as const;
const tab = useChoiceParam('tab', TABS);
</script>

<template>
  <PageHeader :title="t('title')" />
  <TabBar v-model="tab" :tabs="TABS.map((name) => ({ name, label: t(name) }))" />
  <div class="grow scroll" role="tabpanel">
    <div class="settings stack"><component :is="PANELS[tab]" /></div>
  </div>
</template>

<style scoped>
.settings {
  gap: 16px;
  max-width: 860px;
  padding: 24px var(--gutter);
}
</style>
