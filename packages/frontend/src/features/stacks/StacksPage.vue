<script setup lang="ts">
import type { StackInfo } from '@skillhub/contract';
import { FileUp, Layers, Plus, SearchX, Sparkles, TriangleAlert } from 'lucide-vue-next';
import { computed } from 'vue';
import { common } from '../../shared/messages';
import { useOpenItem } from '../../shared/open-item';
import { PAGES, stackPage } from '../../shared/pages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import ListEntry from '../../shared/ui/ListEntry.vue';
import ListPane from '../../shared/ui/ListPane.vue';
import NameTile from '../../shared/ui/NameTile.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import { useParam, useQueryPatch } from '../../shared/url';
import ImportRefusal from './ImportRefusal.vue';
import { t } from './messages';
import StackEditor from './StackEditor.vue';
import { useStackImport } from './useStackImport';
import { useStacks } from './useStacks';

const stacks = useStacks();
const id = useParam('id', 'push');
const patch = useQueryPatch();
const creating = computed(() => id.value === 'new' && can('admin'));
const open = useOpenItem(id, () => stacks.data);

async function show(shown?: number) {
  await stacks.run();
  await patch({ id: shown, tab: '' }, 'push');
}
const { pick, refused, send } = useStackImport(show);

const noteOf = ({ skills, routes }: StackInfo) =>
  `${common('skills', { n: skills.length })} · ${t('routeCount', { n: routes.length })}`;
</script>

<template>
  <ListPane v-if="stacks.data?.length || creating || open" :title="t('title')" :phone-shows="id ? 'detail' : 'list'">
    <template v-if="can('admin')" #actions>
      <IconButton :icon="FileUp" :label="t('import')" @click="pick" />
      <IconButton :icon="Plus" :label="t('create')" @click="id = 'new'" />
    </template>
    <template #list>
      <el-button v-if="can('admin')" class="build" @click="$router.push(PAGES.builder)"
        ><Sparkles />{{ t('build') }}</el-button
      >
      <AsyncView v-slot="{ data }" :query="stacks">
        <ListEntry
          v-for="stack in data"
          :key="stack.id"
          :to="stackPage(stack.id)"
          :title="stack.name"
          :note="noteOf(stack)"
          :current="stack.id === open?.id"
        >
          <template #icon><NameTile :name="stack.name" :size="30" /></template>
          <template v-if="stack.problems.length > 0 || stack.recall?.outcome === 'failed'" #mark>
            <TriangleAlert class="attention" role="img" aria-hidden="false" :aria-label="t('attention')" />
          </template>
        </ListEntry>
        <ListEntry v-if="creating" :to="stackPage('new')" :title="t('create')" :note="t('unsaved')" current>
          <template #icon><NameTile name="" emoji="+" :size="30" /></template>
        </ListEntry>
      </AsyncView>
    </template>
    <StackEditor v-if="creating || open" :key="`${id}/${open?.id}`" :stack="open" :show="show" @back="id = ''" />
    <EmptyState v-else :icon="SearchX" :title="t('gone')" :text="t('goneText')" />
  </ListPane>
  <template v-else>
    <PageHeader :title="t('title')" />
    <AsyncView :query="stacks">
      <EmptyState :icon="Layers" :title="t('empty')" :text="t(can('admin') ? 'emptyAdmin' : 'emptyOperator')">
        <template v-if="can('admin')">
          <el-button type="primary" @click="$router.push(PAGES.builder)"><Sparkles />{{ t('build') }}</el-button>
          <el-button @click="id = 'new'"><Plus />{{ t('create') }}</el-button>
          <el-button @click="pick"><FileUp />{{ t('import') }}</el-button>
        </template>
      </EmptyState>
    </AsyncView>
  </template>
  <ImportRefusal v-if="refused" :file="refused" :send="send" @close="refused = undefined" />
</template>

<style scoped>
.build {
  flex: none;
  margin-bottom: 6px;
}
.attention {
  color: var(--warn);
}
</style>
