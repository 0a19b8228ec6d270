<script setup lang="ts">
import { shallowRef, useId } from 'vue';
import GraphNode from './GraphNode.vue';
import type { Arrow, Drawing } from './layOut';
import type { Vertex } from './linkGraph';

defineProps<{ drawing: Drawing; drawn: ReadonlySet<Vertex>; focus?: Vertex }>();

const id = useId();
/** The node under the pointer or the keyboard, whose arrows stand out. */
const lit = shallowRef<Vertex>();

function kindOf({ from, to }: Arrow) {
  if (from === lit.value || to === lit.value) return 'lit';
  return isCyclic({ from, to }) ? 'cyclic' : 'plain';
}
const isCyclic = ({ from, to }: Omit<Arrow, 'path'>) => from.cycle !== undefined && from.cycle === to.cycle;
</script>

<template>
  <marker
    v-for="kind in ['plain', 'cyclic', 'lit']"
    :id="`${id}-${kind}`"
    :key="kind"
    :class="kind"
    markerWidth="7"
    markerHeight="7"
    markerUnits="userSpaceOnUse"
    refX="7"
    refY="3.5"
    orient="auto"
  >
    <path d="M0,0 7,3.5 0,7z" />
  </marker>
  <g v-for="(group, index) in drawing.groups" :key="index" :transform="`translate(${group.x} ${group.y})`">
    <path
      v-for="arrow in group.arrows"
      :key="`${arrow.from.place} ${arrow.to.place}`"
      class="arrow"
      :class="[kindOf(arrow), { dashed: isCyclic(arrow), dim: lit && kindOf(arrow) !== 'lit' }]"
      :d="arrow.path"
      :marker-end="`url(#${id}-${kindOf(arrow)})`"
    />
    <g
      v-for="box in group.boxes"
      :key="box.vertex.id ?? `missing ${box.vertex.place}`"
      @pointerenter="lit = box.vertex"
      @pointerleave="lit = undefined"
    >
      <GraphNode
        :box="box"
        :drawn="drawn"
        :current="box.vertex === focus"
        @focus="lit = box.vertex"
        @blur="lit = undefined"
      />
    </g>
  </g>
</template>

<style scoped>
.plain {
  color: color-mix(in srgb, var(--ink-muted) 60%, var(--sunken));
}
.cyclic {
  color: var(--warn);
}
.lit {
  color: var(--accent);
}
marker path {
  fill: currentColor;
}
.arrow {
  fill: none;
  stroke: currentColor;
}
.arrow:not(.plain) {
  stroke-width: 1.6;
}
.dashed {
  stroke-dasharray: 5 3;
}
.dim {
  opacity: 0.25;
}
</style>
