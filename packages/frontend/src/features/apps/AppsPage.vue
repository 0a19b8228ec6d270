<script setup lang="ts">
import { Grid3x3 } from 'lucide-vue-next';
import { computed } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { PAGES } from '../../shared/pages';
import { fold } from '../../shared/search';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import { useParam } from '../../shared/url';
import AppEditor from './AppEditor.vue';
import { t } from './messages';

const apps = useLiveQuery(() => get('/admin/netaclaw/app/list', {}), ['agents_changed', 'skills_changed']);
const param = useParam('app', 'push');
/** With none in the URL, the first. Once open it stays open, however the list changes. */
const open = computed<string | undefined>((before) => param.value || (before ?? apps.data?.[0]?.name));
const listed = computed(() => apps.data?.find(({ name }) => fold(name) === fold(open.value ?? ''))?.name);
</script>

<template>
  <AppEditor v-if="open" :key="open" :app="open">
    <el-select
      class="which"
      :model-value="listed ?? open"
      :aria-label="t('app')"
      filterable
      default-first-option
      @update:model-value="param = $event"
    >
      <el-option v-for="{ name } in apps.data" :key="name" :value="name" :label="name" />
    </el-select>
  </AppEditor>
  <template v-else>
    <PageHeader :title="t('title')" />
    <AsyncView :query="apps">
      <EmptyState :icon="Grid3x3" :title="t('empty')" :text="t('emptyText')">
        <el-button type="primary" @click="$router.push(PAGES.agents)">{{ t('openAgents') }}</el-button>
      </EmptyState>
    </AsyncView>
  </template>
</template>

<style scoped>
.which {
  flex: 0 1 220px;
  min-width: 0;
}
</style>
