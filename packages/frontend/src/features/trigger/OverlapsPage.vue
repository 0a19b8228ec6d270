<script setup lang="ts">
import { ArrowLeft, CircleCheck } from 'lucide-vue-next';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { common } from '../../shared/messages';
import { PAGES } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import { useLibrary } from '../library/useLibrary';
import AgentChoice from './AgentChoice.vue';
import LikenessTag from './LikenessTag.vue';
import { t } from './messages';
import SkillLine from './SkillLine.vue';
import { useChosenAgent } from './useChosenAgent';
import WordList from './WordList.vue';

const library = useLibrary();
const agent = useChosenAgent();
const groups = useLiveQuery(
  () => get('/admin/netaclaw/skill/overlaps', { agentId: agent.id }),
  ['skills_changed', 'agents_changed'],
  [() => agent.id],
);
</script>

<template>
  <PageHeader :title="t('overlaps')">
    <template #before>
      <IconButton :icon="ArrowLeft" :label="common('back')" @click="$router.push(PAGES.skills)" />
    </template>
  </PageHeader>
  <div class="top stack">
    <p class="muted">{{ t('intro') }}</p>
    <div class="choice row">
      <AgentChoice v-model="agent.id" :agents="agent.all" />
      <span v-if="groups.data" class="muted small" role="status">{{ t('groups', { n: groups.data.length }) }}</span>
    </div>
  </div>
  <AsyncView :query="library.query">
    <AsyncView v-slot="{ data }" :query="groups">
      <VirtualList
        v-if="data.length > 0"
        v-slot="{ item }"
        class="groups grow"
        :items="data"
        :key-of="(group) => group.ids[0] ?? 0"
        :row-height="200"
        :label="t('overlaps')"
      >
        <section class="panel">
          <header class="row wrap">
            <LikenessTag :likeness="item.likeness" />
            <WordList :words="item.shared" :label="t('shared')" />
          </header>
          <ShortList v-slot="{ item: id }" class="divided" :items="item.ids" :step="5">
            <SkillLine :id="id" :agent-id="agent.id" />
          </ShortList>
        </section>
      </VirtualList>
      <EmptyState v-else :icon="CircleCheck" :title="t('noOverlaps')" :text="t('noOverlapsText')" />
    </AsyncView>
  </AsyncView>
</template>

<style scoped>
.top {
  flex: none;
  gap: 8px;
  padding: 0 var(--gutter) 12px;
}
.choice {
  align-items: end;
  justify-content: space-between;
}
.groups {
  --list-gap: 10px;
  padding: 2px var(--gutter) 24px;
}
section > header {
  padding: 8px 14px;
  border-bottom: 1px solid var(--line);
}
</style>
