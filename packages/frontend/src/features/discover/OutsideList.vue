<script setup lang="ts">
import type { Subscription } from '@skillhub/contract';
import { refDebounced, useIntervalFn } from '@vueuse/core';
import { Compass, SearchX } from 'lucide-vue-next';
import { computed, useTemplateRef, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { common } from '../../shared/messages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import SearchBox from '../../shared/ui/SearchBox.vue';
import { useParam, useQueryPatch } from '../../shared/url';
import { labelOf } from './actions';
import { t } from './messages';
import OutsideRow from './OutsideRow.vue';

const SIZE = 30;

const { sources } = defineProps<{ sources: Subscription[] }>();
const words = defineModel<string>({ required: true });
const query = refDebounced(
  computed(() => words.value.trim()),
  150,
);
const [sourceParam, pageParam, patch] = [useParam('source'), useParam('page'), useQueryPatch()];
const subscriptionId = computed(() => sources.find(({ id }) => String(id) === sourceParam.value)?.id);
const page = computed(() => Math.max(1, parseInt(pageParam.value) || 1));

const found = useLiveQuery(
  () =>
    post('/admin/netaclaw/outside/page', {
      query: query.value,
      subscriptionId: subscriptionId.value,
      page: page.value,
      size: SIZE,
    }),
  ['skills_changed'],
);
const scroller = useTemplateRef('scroller');
watch(query, () => (pageParam.value = ''));
watch([query, subscriptionId, page], () => found.run().then(() => scroller.value?.scrollTo(0, 0)));
watch(
  () => sources.map(({ id, lastSuccessAt, stats }) => [id, lastSuccessAt, stats?.stars]).join(),
  () => found.run(),
);

useIntervalFn(() => query.value && found.data?.indexing && !found.pending && found.run(), 3000);

const failed = computed(() => sources.filter(({ state }) => state === 'failed').length);
const busy = computed(() => sources.filter(({ state }) => state === 'waiting' || state === 'refreshing').length);
</script>

<template>
  <div class="fill" role="tabpanel">
    <div class="bar row wrap">
      <SearchBox v-model="words" class="words" :label="t('search')" maxlength="1000" />
      <el-select
        :model-value="subscriptionId"
        class="source"
        clearable
        filterable
        :placeholder="t('allSources')"
        :aria-label="t('source')"
        @update:model-value="patch({ source: $event, page: '' })"
      >
        <el-option v-for="each in sources" :key="each.id" :value="each.id" :label="labelOf(each)" />
      </el-select>
      <span class="muted small" role="status">
        <template v-if="busy">{{ t('reading', { n: busy }) }}</template>
        <template v-else-if="found.data?.indexing && query">{{ t('indexing') }}</template>
        <template v-else-if="found.data && query">{{ t('best', { n: found.data.pagination.total }) }}</template>
        <template v-else-if="found.data">{{ common('skills', { n: found.data.pagination.total }) }}</template>
      </span>
    </div>
    <div ref="scroller" class="results fill scroll">
      <NoteBox v-if="failed" tone="warn" :headline="t('someFailed', { n: failed })">
        <RouterLink :to="{ query: { tab: 'sources' } }" class="link">{{ t('seeSources') }}</RouterLink>
      </NoteBox>
      <AsyncView v-slot="{ data }" :query="found">
        <ul v-if="data.list.length > 0" class="panel divided" :aria-busy="found.pending">
          <li v-for="skill in data.list" :key="skill.id"><OutsideRow :skill="skill" /></li>
        </ul>
        <EmptyState v-else-if="query" :icon="SearchX" :title="common('noMatch')" />
        <EmptyState v-else :icon="Compass" :title="t('noSkills')" :text="t('noSkillsText')" />
        <el-pagination
          layout="prev, pager, next"
          hide-on-single-page
          :pager-count="5"
          :page-size="SIZE"
          :total="data.pagination.total"
          :current-page="page"
          @update:current-page="pageParam = $event > 1 ? String($event) : ''"
        />
      </AsyncView>
    </div>
  </div>
</template>

<style scoped>
.bar {
  padding: 14px var(--gutter) 12px;
}
.words {
  flex: 1 1 240px;
  max-width: 420px;
}
.source {
  flex: 0 1 240px;
}
.results {
  gap: 12px;
  padding: 2px var(--gutter) 24px;
}
.el-pagination {
  --el-pagination-bg-color: transparent;
  --el-pagination-button-disabled-bg-color: transparent;
  justify-content: center;
}
</style>
