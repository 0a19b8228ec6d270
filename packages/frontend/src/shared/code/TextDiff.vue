<script setup lang="ts">
import { unifiedMergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useTemplateRef } from 'vue';
import { toDoc, useCodeMirror } from './useCodeMirror';

/** The texts are read once. */
const { path, before, after } = defineProps<{ path: string; before: string; after: string }>();

useCodeMirror(useTemplateRef('root'), () => path, after, [
  EditorState.readOnly.of(true),
  EditorView.editable.of(false),
  unifiedMergeView({
    original: toDoc(before),
    mergeControls: false,
    gutter: false,
    highlightChanges: Boolean(before && after),
    collapseUnchanged: {},
    // The default limit, in characters, makes one change of two small edits far apart.
    diffConfig: { timeout: 300 },
  }),
]);
</script>

<template>
  <div ref="root" class="diff" :class="{ added: !before, removed: !after }" />
</template>

<style scoped>
.diff:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
/* An empty text still has one line, which is no change. */
.added :deep(.cm-deletedChunk) {
  display: none;
}
.removed :deep(:is(.cm-line, .cm-gutterElement)) {
  visibility: hidden;
}
</style>
