<script setup lang="ts">
import { decode, resolveFileLink } from '../../shared/markdown/links';
import MarkdownView from '../../shared/markdown/MarkdownView.vue';
import { saveFile } from './saveFile';

/** The model's Markdown, in which a link into the workspace downloads that file. */
const { conversationId } = defineProps<{ text: string; conversationId: string }>();

/** Some models put `sandbox:` before a path. */
const IN_WORKSPACE = /^(?:sandbox:)?\/workspace\//;

function follow({ target }: Event) {
  const href = target instanceof Element && target.closest('[data-link]')?.getAttribute('data-link');
  if (!href) return;
  const path = IN_WORKSPACE.test(href) ? decode(href.replace(IN_WORKSPACE, '')) : resolveFileLink(href, '');
  if (path) saveFile(conversationId, path);
}
</script>

<template>
  <MarkdownView class="linked" :text="text" @click="follow" @keydown.enter="follow" />
</template>
