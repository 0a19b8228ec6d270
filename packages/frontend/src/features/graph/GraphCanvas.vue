<script setup lang="ts">
import { Maximize, Minus, Plus } from 'lucide-vue-next';
import { computed, useTemplateRef } from 'vue';
import IconButton from '../../shared/ui/IconButton.vue';
import { chooseDrawn } from './chooseDrawn';
import GraphScene from './GraphScene.vue';
import { layOut } from './layOut';
import type { Graph } from './linkGraph';
import { t } from './messages';
import { nodeLabel } from './nodeLabel';
import { usePanZoom } from './usePanZoom';

/** `inline` is for a page that scrolls: the drawing then takes only the height that it needs. */
const { graph, inline } = defineProps<{ graph: Graph; inline?: boolean }>();

const groups = computed(() => chooseDrawn(graph));
const drawn = computed(() => new Set(groups.value.flat()));
const leftOut = computed(() => graph.vertices.length - drawn.value.size);
const drawing = computed(() => layOut(groups.value, (vertex) => nodeLabel(vertex, drawn.value).width));
/** The view starts at the focus, or else where most of the largest group's skills are. */
const scene = computed(() => {
  const boxes = drawing.value.groups[0]?.boxes.slice(0, graph.focus ? 1 : undefined) ?? [];
  const mean = (axis: 'x' | 'y') => boxes.reduce((sum, box) => sum + box[axis] / boxes.length, 0);
  return { ...drawing.value, centre: { x: mean('x'), y: mean('y') } };
});
const { transform, fit, zoomIn, zoomOut, onKey, onFocus } = usePanZoom(
  useTemplateRef('frame'),
  () => scene.value,
  inline,
);
</script>

<template>
  <figure class="panel" :class="{ fill: !inline }">
    <div
      ref="frame"
      class="frame grow"
      :style="inline && { height: `clamp(110px, ${drawing.height + 42}px, 340px)` }"
      role="group"
      tabindex="0"
      :aria-label="t('canvas')"
      @keydown="onKey"
      @focusin="onFocus"
    >
      <svg>
        <g :transform="transform.toString()"><GraphScene :drawing="drawing" :drawn="drawn" :focus="graph.focus" /></g>
      </svg>
    </div>
    <figcaption class="row">
      <p class="grow muted small">
        <strong v-if="leftOut > 0">{{ t(graph.focus ? 'leftOutHere' : 'leftOut', { n: leftOut }) }}</strong>
        {{ t('legend') }}
        {{ graph.cycles.length > 0 ? t('cycleLegend') : '' }}
      </p>
      <IconButton :icon="Minus" :label="t('zoomOut')" @click="zoomOut" />
      <IconButton :icon="Plus" :label="t('zoomIn')" @click="zoomIn" />
      <IconButton :icon="Maximize" :label="t('fit')" @click="fit" />
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  margin: 0;
  overflow: clip;
}
.frame {
  position: relative;
  background: var(--sunken);
  outline-offset: -2px;
  cursor: grab;
  touch-action: none;
}
.frame > svg {
  position: absolute;
  width: 100%;
  height: 100%;
}
figcaption {
  gap: 0;
  padding: 4px 6px 4px 14px;
  border-top: 1px solid var(--line);
}
strong {
  color: var(--ink);
}
</style>
