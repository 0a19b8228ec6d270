<script setup lang="ts">
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorView, keymap } from '@codemirror/view';
import { onMounted, useTemplateRef, watch } from 'vue';
import { lineEndOf } from './lineEnds';
import type { Mark } from './mark';
import { toDoc, useCodeMirror } from './useCodeMirror';

/** The text keeps the line ends that it came with. Tab leaves the editor, as it leaves any field. */
const { path, marks = [], startLine = 1 } = defineProps<{ path: string; marks?: Mark[]; startLine?: number }>();
const text = defineModel<string>({ required: true });

let lineEnd = lineEndOf(text.value);
let shown = text.value;

const view = useCodeMirror(useTemplateRef('root'), () => path, text.value, [
  history(),
  lintGutter(),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
  EditorView.updateListener.of(({ docChanged, state: { doc } }) => {
    if (docChanged) text.value = shown = doc.sliceString(0, doc.length, lineEnd);
  }),
]);

const lineAt = (number: number) => view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));

function reveal(line: number) {
  const anchor = lineAt(line).from;
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 120 }) });
}

function goTo(line: number) {
  reveal(line);
  view.focus();
}

watch(text, (now) => {
  if (now === shown) return;
  lineEnd = lineEndOf(now);
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: toDoc(now) } });
});
watch(
  () => marks,
  () => {
    const placed = marks.map((mark) => ({ ...mark, from: lineAt(mark.line).from, to: lineAt(mark.line).to }));
    view.dispatch(setDiagnostics(view.state, placed));
  },
  { immediate: true },
);
onMounted(() => reveal(startLine));
defineExpose({ goTo });

/** An Escape that closed the search panel must not also close the dialog around it. */
const keepEscape = (event: KeyboardEvent) => event.defaultPrevented && event.stopPropagation();
</script>

<template>
  <div ref="root" class="code fill" @keydown.esc="keepEscape" />
</template>

<style scoped>
.code {
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
  overflow: hidden;
}
.code:focus-within {
  border-color: var(--accent);
}
</style>
