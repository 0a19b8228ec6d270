<script setup lang="ts">
import { ArrowLeft, Workflow } from 'lucide-vue-next';
import { computed } from 'vue';
import { common } from '../../shared/messages';
import { PAGES } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import { useParam } from '../../shared/url';
import { searchSkills, useLibrary } from '../library/useLibrary';
import NamePicker from '../../shared/ui/NamePicker.vue';
import GraphViews from './GraphViews.vue';
import { hasEdges } from './linkGraph';
import { t } from './messages';
import { useGraph } from './useGraph';

const { skills } = useLibrary();
const param = useParam('skill', 'push');
const focus = computed({
  get: () => Number(param.value) || undefined,
  set: (id) => (param.value = id ? String(id) : ''),
});
const query = useGraph(() => focus.value);
</script>

<template>
  <PageHeader :title="t('title')">
    <template #before>
      <IconButton :icon="ArrowLeft" :label="common('back')" @click="$router.push(PAGES.skills)" />
    </template>
  </PageHeader>
  <div class="finder row" role="search">
    <NamePicker v-model="focus" :items="skills" :search="searchSkills" :label="t('find')" :placeholder="t('all')" />
    <el-button v-if="focus" @click="focus = undefined">{{ t('showAll') }}</el-button>
  </div>
  <AsyncView v-slot="{ data }" :query="query">
    <GraphViews v-if="hasEdges(data)" :graph="data" />
    <EmptyState v-else :icon="Workflow" :title="t(focus ? 'alone' : 'empty')" :text="t('emptyText')" />
  </AsyncView>
</template>

<style scoped>
.finder {
  flex: none;
  align-items: end;
  padding: 0 var(--gutter) 4px;
}
</style>
