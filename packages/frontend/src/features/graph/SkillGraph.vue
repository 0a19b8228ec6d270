<script setup lang="ts">
import { Workflow } from 'lucide-vue-next';
import { graphPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import CycleNotes from './CycleNotes.vue';
import FocusLists from './FocusLists.vue';
import { GraphCanvas } from './lazyCanvas';
import { hasEdges, type Graph } from './linkGraph';
import { t } from './messages';
import { useGraph } from './useGraph';

const { id } = defineProps<{ id: number }>();

const query = useGraph(() => id);
/** Cycles among the skills that need it are those skills' concern. */
const ownCycles = ({ cycles, focus }: Graph) =>
  cycles.filter(({ members }) => members.some(({ place }) => place <= (focus?.place ?? 0)));
</script>

<template>
  <AsyncView v-slot="{ data }" :query="query">
    <div v-if="data.focus && hasEdges(data)" class="stack loose">
      <div class="stack">
        <GraphCanvas :graph="data" inline />
        <p>
          <RouterLink :to="graphPage(id)" class="link">{{ t('openFull') }}</RouterLink>
        </p>
        <CycleNotes :cycles="ownCycles(data)" />
      </div>
      <FocusLists :graph="data" :focus="data.focus" />
    </div>
    <EmptyState v-else :icon="Workflow" :title="t('alone')" :text="t('emptyText')">
      <RouterLink :to="graphPage()" class="link">{{ t('openFull') }}</RouterLink>
    </EmptyState>
  </AsyncView>
</template>
