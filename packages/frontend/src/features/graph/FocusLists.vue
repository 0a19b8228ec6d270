<script setup lang="ts">
import { computed } from 'vue';
import ShortList from '../../shared/ui/ShortList.vue';
import { byName, type Graph, type Vertex } from './linkGraph';
import { t } from './messages';
import { noteOn } from './notes';
import VertexRow from './VertexRow.vue';

const { graph, focus } = defineProps<{ graph: Graph; focus: Vertex }>();

const needs = computed(() => graph.vertices.slice(0, focus.place));
/** Nearest first, each with the skill through which it needs the focus, if it does not name it. */
const dependents = computed(() => {
  const through = new Map<Vertex, Vertex[]>([[focus, []]]);
  for (const vertex of through.keys())
    for (const next of vertex.neededBy.toSorted(byName))
      if (!through.has(next)) through.set(next, vertex === focus ? [] : [vertex]);
  return [...through].slice(1);
});
const wanting = ({ neededBy }: Vertex) =>
  neededBy.includes(focus) ? [] : neededBy.filter(({ place }) => place < focus.place);
</script>

<template>
  <section class="stack" :aria-label="t('needs')">
    <h3>{{ t('needs') }}</h3>
    <ShortList v-if="needs.length > 0" v-slot="{ item }" class="panel divided" :items="needs">
      <VertexRow :vertex="item" :step="item.place + 1" :notes="noteOn('neededByNames', wanting(item))" />
    </ShortList>
    <p v-else class="muted">{{ t('needsNothing') }}</p>
  </section>
  <section class="stack" :aria-label="t('neededBy')">
    <h3>{{ t('neededBy') }}</h3>
    <ShortList v-if="dependents.length > 0" v-slot="{ item }" class="panel divided" :items="dependents">
      <VertexRow :vertex="item[0]" :notes="noteOn('through', item[1])" />
    </ShortList>
    <p v-else class="muted">{{ t('neededByNone') }}</p>
  </section>
</template>

<style scoped>
section {
  gap: 8px;
}
</style>
