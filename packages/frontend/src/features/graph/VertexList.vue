<script setup lang="ts">
import ShortList from '../../shared/ui/ShortList.vue';
import type { Vertex } from './linkGraph';
import { noteOn } from './notes';
import VertexRow from './VertexRow.vue';

defineProps<{ vertices: Vertex[] }>();
</script>

<template>
  <ShortList v-slot="{ item }" class="panel divided" :items="vertices" :step="100">
    <VertexRow
      :vertex="item"
      :notes="[...noteOn('needsNames', item.needs), ...noteOn('neededByNames', item.neededBy)]"
    />
  </ShortList>
</template>
