<script setup lang="ts">
import { Blend, Blocks, Download, Plus, Search, SearchX, Trash2 } from 'lucide-vue-next';
import { computed, defineAsyncComponent } from 'vue';
import { common } from '../../shared/messages';
import { PAGES } from '../../shared/pages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import SearchStatus from '../../shared/ui/SearchStatus.vue';
import { useParam, useQueryPatch } from '../../shared/url';
import DiscoverButton from '../discover/DiscoverButton.vue';
import ExportButton from '../export/ExportButton.vue';
import { uninstall } from '../library/actions';
import { useLibrary } from '../library/useLibrary';
import BulkBar from './BulkBar.vue';
import GettingStarted from './GettingStarted.vue';
import { t } from './messages';
import SkillGrid from './SkillGrid.vue';
import SkillToolbar from './SkillToolbar.vue';
import { useSelection } from './useSelection';
import { useSkillFilters } from './useSkillFilters';

const InstallDialog = defineAsyncComponent(() => import('../install/InstallDialog.vue'));
const NewSkillDialog = defineAsyncComponent(() => import('../skill-editor/NewSkillDialog.vue'));
const SkillDrawer = defineAsyncComponent(() => import('../skill-detail/SkillDrawer.vue'));

const { query, skills } = useLibrary();
const filters = useSkillFilters(skills);
const { shown, search } = filters;
const { ids, names, next, toggle, selectAll, clear } = useSelection(shown, search.literal);
const isWaiting = computed(() => search.server.pending && search.words.value && !search.asked.value.ranking);
const dialog = useParam('dialog', 'push');
const openId = useParam('skill');
const patch = useQueryPatch();

const show = (id?: number) => patch({ skill: id, tab: '', file: '', days: '', agent: '', dialog: '' }, 'push');
</script>

<template>
  <PageHeader :title="t('title')">
    <IconButton :icon="Trash2" :label="t('trash')" @click="$router.push(PAGES.trash)" />
    <el-button v-if="skills.length > 1" class="wide-only" @click="$router.push(PAGES.overlaps)"
      ><Blend />{{ t('overlaps') }}</el-button
    >
    <ExportButton v-if="skills.length > 0" compact />
    <DiscoverButton />
    <template v-if="can('admin')">
      <el-button :aria-label="t('create')" @click="dialog = 'new'"
        ><Plus /><span class="wide-only">{{ t('create') }}</span></el-button
      >
      <el-button type="primary" @click="dialog = 'install'"><Download />{{ t('install') }}</el-button>
    </template>
  </PageHeader>
  <GettingStarted v-if="can('admin')" />
  <SkillToolbar :filters="filters" :total="skills.length" />
  <SearchStatus class="notice" />
  <ProblemNote class="notice" :problem="search.server.problem">
    <span>{{ t('literalOnly') }}</span>
    <el-button size="small" @click="search.retry">{{ common('retry') }}</el-button>
  </ProblemNote>

  <AsyncView :query="query">
    <SkillGrid v-if="shown.length > 0" :filters="filters" :selected="ids" @open="show" @toggle="toggle" />
    <EmptyState v-else-if="isWaiting" :icon="Search" :title="t('searching')" />
    <EmptyState v-else-if="skills.length > 0" :icon="SearchX" :title="t('noMatch')" :text="t('noMatchText')" />
    <EmptyState v-else :icon="Blocks" :title="t('empty')" :text="t(can('admin') ? 'emptyAdmin' : 'emptyOperator')">
      <el-button v-if="can('admin')" type="primary" @click="dialog = 'install'">{{ t('installFromGit') }}</el-button>
    </EmptyState>
  </AsyncView>
  <BulkBar
    v-if="names.length > 0"
    :names="names"
    :total="shown.length"
    :next="next.length"
    @select-all="selectAll"
    @clear="clear"
    @uninstall="uninstall(names, clear)"
  />

  <SkillDrawer v-if="openId" :id="Number(openId)" :key="openId" @close="show()" />
  <template v-if="can('admin')">
    <InstallDialog v-if="dialog === 'install'" @close="dialog = ''" />
    <NewSkillDialog v-if="dialog === 'new'" @close="dialog = ''" @created="show" />
  </template>
</template>

<style scoped>
.notice {
  margin: 0 var(--gutter) 10px;
}
</style>
