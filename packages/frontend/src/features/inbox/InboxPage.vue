<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { Inbox, ShieldAlert } from 'lucide-vue-next';
import { computed, watchEffect } from 'vue';
import { proposalPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import ListEntry from '../../shared/ui/ListEntry.vue';
import ListPane from '../../shared/ui/ListPane.vue';
import NameTile from '../../shared/ui/NameTile.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import { useParam } from '../../shared/url';
import { useProposals } from '../library/useProposals';
import { kindName, t } from './messages';
import ProposalView from './ProposalView.vue';

const { query } = useProposals();
const param = useParam('proposal');
const id = computed(() => Number(param.value));
const wide = useMediaQuery('(min-width: 761px)');

// The open one is named in the URL, so that a newcomer never takes its place under the Approve button.
watchEffect(() => {
  const first = query.data?.[0];
  if (wide.value && first && !param.value) param.value = String(first.id);
});
</script>

<template>
  <ListPane v-if="query.data?.length || id" :title="t('title')" :phone-shows="id ? 'detail' : 'list'">
    <template #list>
      <AsyncView v-slot="{ data }" :query="query">
        <p v-if="data.length === 0" class="none muted">{{ t('empty') }}</p>
        <ShortList v-else v-slot="{ item }" class="stack tight" :items="data" :step="100">
          <ListEntry
            :to="proposalPage(item.id)"
            :title="item.skill"
            :note="`${item.stale ? t('stale') : kindName(item.kind)} · ${item.author}`"
            :current="item.id === id"
          >
            <template #icon><NameTile :name="item.skill" :size="30" /></template>
            <template #mark>
              <ShieldAlert
                v-if="item.seriousFindings > 0"
                class="serious"
                role="img"
                :aria-label="t('serious', { n: item.seriousFindings })"
              />
            </template>
          </ListEntry>
        </ShortList>
      </AsyncView>
    </template>
    <ProposalView
      v-if="id"
      :id="id"
      :key="id"
      :next-id="query.data?.find((each) => each.id !== id)?.id"
      @back="param = ''"
    />
    <EmptyState v-else :icon="Inbox" :title="t('choose')" />
  </ListPane>
  <template v-else>
    <PageHeader :title="t('title')" />
    <AsyncView :query="query"><EmptyState :icon="Inbox" :title="t('empty')" :text="t('emptyText')" /></AsyncView>
  </template>
</template>

<style scoped>
.none {
  padding: 0 10px;
}
.serious {
  color: var(--bad);
}
</style>
