<script setup lang="ts">
import type { TrashedSkill } from '@skillhub/contract';
import { ArrowLeft, SearchX, Trash2 } from 'lucide-vue-next';
import { computed, ref, shallowRef } from 'vue';
import { get, post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { useAsync } from '../../shared/async';
import { toast } from '../../shared/feedback';
import { formatTime } from '../../shared/format';
import { common } from '../../shared/messages';
import { PAGES } from '../../shared/pages';
import { createSearch } from '../../shared/search';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import SearchBox from '../../shared/ui/SearchBox.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import SkillTitle from '../library/SkillTitle.vue';
import AliasDialog from './AliasDialog.vue';
import { t } from './messages';

const trash = useLiveQuery(() => get('/admin/netaclaw/skill/trash', {}), ['skills_changed']);
const words = ref('');
const search = createSearch<TrashedSkill>(({ description }) => description);
const shown = computed(() => search(trash.data ?? [], words.value));

const chosen = shallowRef<TrashedSkill>();
const restore = useAsync(async (skill: TrashedSkill) => {
  chosen.value = skill;
  await post('/admin/netaclaw/skill/restore', { id: skill.id });
  restored(skill.name);
});
const taken = computed(() => restore.problem?.error === 'NAME_TAKEN');

function restored(name: string) {
  restore.reset();
  toast(t('restored', { name }));
}
</script>

<template>
  <PageHeader :title="t('trash')">
    <template #before
      ><IconButton :icon="ArrowLeft" :label="common('back')" @click="$router.push(PAGES.skills)"
    /></template>
    <div v-if="trash.data?.length" class="search"><SearchBox v-model="words" :label="t('search')" /></div>
  </PageHeader>
  <ProblemNote v-if="!taken" class="problem" :problem="restore.problem" />
  <AsyncView v-slot="{ data }" :query="trash">
    <VirtualList
      v-if="shown.length > 0"
      v-slot="{ item }"
      class="trash grow"
      :items="shown"
      :key-of="(skill) => skill.id"
      :row-height="66"
      :label="t('trash')"
      :reset-on="words"
    >
      <div class="trashed panel row wrap" role="group" :aria-label="item.name">
        <SkillTitle class="title" :skill="item" />
        <div class="about">
          <p class="clip">{{ item.description }}</p>
          <p class="muted small">{{ t(item.reason, { time: formatTime(item.trashedAt) }) }}</p>
        </div>
        <el-button v-if="can('admin')" :loading="restore.pending && chosen?.id === item.id" @click="restore.run(item)">
          {{ t('restore') }}
        </el-button>
      </div>
    </VirtualList>
    <EmptyState v-else-if="data.length > 0" :icon="SearchX" :title="common('noMatch')" />
    <EmptyState v-else :icon="Trash2" :title="t('empty')" :text="t('emptyText')" />
  </AsyncView>
  <AliasDialog v-if="taken && chosen" :skill="chosen" @close="restore.reset()" @restored="restored" />
</template>

<style scoped>
.search {
  width: min(260px, 55%);
}
.problem {
  margin: 0 var(--gutter) 8px;
}
.trash {
  --list-gap: 8px;
  padding: 2px var(--gutter) 24px;
}
.trashed {
  padding: 10px 14px;
}
.title {
  width: 280px;
}
.about {
  flex: 1 1 180px;
  min-width: 0;
}
</style>
