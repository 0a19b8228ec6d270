<script setup lang="ts">
import { ArrowLeft, Compass, Plus, Search } from 'lucide-vue-next';
import { defineAsyncComponent, ref } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { common } from '../../shared/messages';
import { PAGES } from '../../shared/pages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import TabBar from '../../shared/ui/TabBar.vue';
import { useChoiceParam, useParam, useQueryPatch } from '../../shared/url';
import GitHubDialog from './GitHubDialog.vue';
import { t } from './messages';
import OutsideList from './OutsideList.vue';
import SourceList from './SourceList.vue';
import SubscribeDialog from './SubscribeDialog.vue';
import SuggestedSources from './SuggestedSources.vue';

const OutsideDrawer = defineAsyncComponent(() => import('./OutsideDrawer.vue'));

const sources = useLiveQuery(() => get('/admin/netaclaw/outside/sources', {}), ['subscriptions_changed']);
const tab = useChoiceParam('tab', ['skills', 'sources']);
const dialog = useParam('dialog', 'push');
const openId = useParam('skill');
const patch = useQueryPatch();
// Not in the URL, which a browser's history and a proxy's log would keep.
const words = ref('');
</script>

<template>
  <PageHeader :title="t('title')">
    <template #before
      ><IconButton :icon="ArrowLeft" :label="common('back')" @click="$router.push(PAGES.skills)"
    /></template>
    <template v-if="can('admin')">
      <el-button :aria-label="t('github')" @click="dialog = 'github'"
        ><Search class="wide-only" /><span class="wide-only">{{ t('github') }}</span
        ><span class="phone-only">GitHub</span></el-button
      >
      <el-button type="primary" @click="dialog = 'add'"><Plus />{{ t('add') }}</el-button>
    </template>
  </PageHeader>
  <AsyncView v-slot="{ data }" :query="sources">
    <TabBar
      v-if="data.length > 0"
      v-model="tab"
      :tabs="[
        { name: 'skills', label: t('skills'), count: data.reduce((sum, each) => sum + each.skillCount, 0) },
        { name: 'sources', label: t('sources'), count: data.length },
      ]"
    />
    <OutsideList v-if="data.length > 0 && tab === 'skills'" v-model="words" :sources="data" />
    <div v-else class="fill scroll" :role="data.length > 0 ? 'tabpanel' : undefined">
      <div class="column stack loose" :class="{ alone: data.length === 0 }">
        <SourceList v-if="data.length > 0" :sources="data" />
        <EmptyState
          v-else
          :icon="Compass"
          :title="t('empty')"
          :text="t(can('admin') ? 'emptyAdmin' : 'emptyOperator')"
        />
        <SuggestedSources v-if="can('admin')" :sources="data" @subscribed="tab = 'sources'" />
      </div>
    </div>
  </AsyncView>

  <OutsideDrawer v-if="openId" :id="openId" :key="openId" @close="patch({ skill: '', part: '' }, 'push')" />
  <template v-if="can('admin')">
    <SubscribeDialog v-if="dialog === 'add'" @close="dialog = ''" @subscribed="patch({ dialog: '', tab: 'sources' })" />
    <GitHubDialog v-if="dialog === 'github'" :start="words" @close="dialog = ''" />
  </template>
</template>

<style scoped>
.column {
  flex: none;
  width: min(100%, 920px);
  padding: 20px var(--gutter) 32px;
}
.alone {
  margin: 0 auto;
}
</style>
