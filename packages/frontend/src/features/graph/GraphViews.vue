<script setup lang="ts">
import { CircleCheck } from 'lucide-vue-next';
import { computed } from 'vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import TabBar from '../../shared/ui/TabBar.vue';
import { useChoiceParam } from '../../shared/url';
import CycleNotes from './CycleNotes.vue';
import FocusLists from './FocusLists.vue';
import { GraphCanvas } from './lazyCanvas';
import { byName, type Graph } from './linkGraph';
import { t } from './messages';
import VertexList from './VertexList.vue';

const { graph } = defineProps<{ graph: Graph }>();

const VIEWS = ['graph', 'list', 'problems'] as const;
const view = useChoiceParam('view', VIEWS);
const counts = computed(() => ({
  graph: 0,
  list: graph.focus ? 0 : graph.vertices.length,
  problems: graph.cycles.length + graph.gaps.length,
}));
const sorted = computed(() => graph.vertices.toSorted(byName));
</script>

<template>
  <TabBar v-model="view" :tabs="VIEWS.map((name) => ({ name, label: t(name), count: counts[name] }))" />
  <div :key="view" class="pane fill scroll" role="tabpanel">
    <GraphCanvas v-if="view === 'graph'" :graph="graph" />
    <div v-else-if="view === 'list'" class="column stack loose">
      <FocusLists v-if="graph.focus" :graph="graph" :focus="graph.focus" />
      <VertexList v-else :vertices="sorted" />
    </div>
    <div v-else-if="counts.problems > 0" class="column stack">
      <CycleNotes :cycles="graph.cycles" />
      <VertexList v-if="graph.gaps.length > 0" :vertices="graph.gaps" />
    </div>
    <EmptyState v-else :icon="CircleCheck" :title="t('noProblems')" />
  </div>
</template>

<style scoped>
.pane {
  padding: 16px var(--gutter);
}
.column {
  max-width: 860px;
}
</style>
