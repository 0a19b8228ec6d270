<script setup lang="ts">
import type { UpdateRequest } from '@skillhub/contract';
import { GitBranch, RefreshCw } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import { formatNumber } from '../../shared/format';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import SkillTitle from '../library/SkillTitle.vue';
import { useLibrary } from '../library/useLibrary';
import { useUpdates } from '../library/useUpdates';
import { standingName, t } from './messages';
import { groupByTone, hasUpstream, STANDING_TONES, standingOf } from './standing';
import UpdateAllDialog from './UpdateAllDialog.vue';
import UpdateDialog from './UpdateDialog.vue';
import UpdateStatus from './UpdateStatus.vue';
import { useCheck } from './useCheck';

const library = useLibrary();
const { query, byName, available } = useUpdates();
const check = useCheck();
const one = shallowRef<UpdateRequest>();
const all = shallowRef<UpdateRequest[]>();

const groups = computed(() =>
  groupByTone(library.skills.value.filter(hasUpstream), STANDING_TONES, ({ name }) =>
    standingOf(byName.value.get(name)),
  ),
);
const rows = computed(() => groups.value.flatMap(({ items }) => items));

function updateAll() {
  all.value = available.value.map(({ name, latestHash }) => ({ name, latestHash: latestHash ?? undefined }));
}
</script>

<template>
  <PageHeader :title="t('title')">
    <template v-if="can('admin') && rows.length > 0">
      <el-button :loading="check.pending" @click="check.run()"
        ><RefreshCw v-if="!check.pending" />{{ t('check') }}</el-button
      >
      <el-button type="primary" :disabled="available.length === 0" @click="updateAll">{{ t('updateAll') }}</el-button>
    </template>
  </PageHeader>
  <AsyncView :query="library.query">
    <AsyncView :query="query">
      <template v-if="rows.length > 0">
        <p class="tally row wrap" role="status">
          <StatusTag v-for="{ key, tone, items } in groups" :key="key" :tone="tone">
            {{ standingName(key) }} {{ formatNumber(items.length) }}
          </StatusTag>
        </p>
        <VirtualList
          v-slot="{ item }"
          class="skills grow"
          :items="rows"
          :key-of="(skill) => skill.id"
          :row-height="66"
          :label="t('title')"
        >
          <UpdateStatus class="skill panel" role="group" :aria-label="item.name" :skill="item" @update="one = $event">
            <SkillTitle class="title" :skill="item" :link-to="item.id" />
          </UpdateStatus>
        </VirtualList>
      </template>
      <EmptyState v-else :icon="GitBranch" :title="t('empty')" :text="t('emptyText')" />
    </AsyncView>
  </AsyncView>
  <UpdateDialog v-if="one" :request="one" @close="one = undefined" />
  <UpdateAllDialog v-if="all" :skills="all" @close="all = undefined" />
</template>

<style scoped>
.tally {
  flex: none;
  padding: 0 var(--gutter) 12px;
}
.skills {
  --list-gap: 8px;
  padding: 2px var(--gutter) 24px;
}
.skill {
  padding: 10px 14px;
}
.title {
  width: 300px;
}
</style>
