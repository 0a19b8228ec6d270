<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { dependenciesPage, fixFor } from './fixes';
import { NODE_HEIGHT, type Box } from './layOut';
import { MARK_GAP, nodeLabel } from './nodeLabel';
import type { Vertex } from './linkGraph';

const { box, drawn } = defineProps<{ box: Box; drawn: ReadonlySet<Vertex>; current: boolean }>();

const label = computed(() => nodeLabel(box.vertex, drawn));
const words = computed(() => [box.vertex.name, ...label.value.marks.map(({ text }) => text)].join(', '));
/** A skill that is not there leads to its fix. */
const lead = computed(() =>
  box.vertex.id === null ? fixFor(box.vertex) : { to: dependenciesPage(box.vertex.id), run: undefined },
);
</script>

<template>
  <component
    :is="lead?.to ? RouterLink : 'g'"
    :to="lead?.to"
    :role="lead?.to ? 'link' : 'img'"
    class="node"
    :class="[box.vertex.state, `tone-${label.marks[0]?.tone ?? 'neutral'}`, { current }]"
    :transform="`translate(${box.x} ${box.y})`"
    :aria-label="words"
    :aria-current="current"
    @click="lead?.run?.()"
  >
    <title>{{ words }}</title>
    <rect :x="-box.width / 2" :y="-NODE_HEIGHT / 2" :width="box.width" :height="NODE_HEIGHT" rx="6" />
    <text y="4.5">
      <tspan>{{ label.name }}</tspan>
      <tspan
        v-for="mark in label.marks"
        :key="mark.text"
        class="mark"
        :class="`tone-${mark.tone}`"
        :dx="MARK_GAP"
        :textContent.prop="mark.text"
      />
    </text>
  </component>
</template>

<style scoped>
rect {
  fill: color-mix(in srgb, var(--tone) 7%, var(--raised));
  stroke: var(--tone);
}
.tone-neutral > rect {
  fill: var(--raised);
  stroke: var(--line-strong);
}
.missing rect {
  stroke-dasharray: 3 3;
}
.current > rect,
a:hover > rect {
  stroke: var(--accent);
  stroke-width: 2;
}
text {
  fill: var(--ink);
  font-size: 13px;
  font-weight: 500;
  text-anchor: middle;
  text-rendering: geometricPrecision;
}
.mark {
  fill: var(--tone);
  font-size: 11px;
}
</style>
