<script setup lang="ts">
import { ChevronDown, ChevronRight, FileText } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import { common } from '../messages';
import { withMembers } from '../sets';
import { treeRows, type TreeRow } from './treeRows';
import VirtualList from './VirtualList.vue';

/** The slot follows a row's name. */
const { paths, entry } = defineProps<{ paths: string[]; entry: string; current: string }>();
const emit = defineEmits<{ open: [path: string] }>();

const closed = shallowRef(new Set<string>());
const rows = computed(() => treeRows(paths, entry, closed.value));

function choose({ path, isFolder }: TreeRow) {
  if (isFolder) closed.value = withMembers(closed.value, [path], !closed.value.has(path));
  else emit('open', path);
}
</script>

<template>
  <VirtualList v-slot="{ item }" :items="rows" :key-of="(row) => row.path" :row-height="28" :label="common('fileTree')">
    <button
      class="node row"
      :style="{ paddingLeft: `${8 + item.depth * 14}px` }"
      :title="item.path"
      :aria-current="item.path === current"
      :aria-expanded="item.isFolder ? !closed.has(item.path) : undefined"
      @click="choose(item)"
    >
      <FileText v-if="!item.isFolder" class="muted" />
      <component :is="closed.has(item.path) ? ChevronRight : ChevronDown" v-else class="muted" />
      <span class="clip">{{ item.name }}</span>
      <slot :path="item.path" />
    </button>
  </VirtualList>
</template>

<style scoped>
.node {
  gap: 6px;
  width: 100%;
  height: 28px;
  padding-right: 6px;
  border-radius: 6px;
  font-size: 13px;
}
.node:hover {
  background: var(--sunken);
}
.node[aria-current='true'] {
  background: var(--accent-wash);
  font-weight: 550;
}
</style>
