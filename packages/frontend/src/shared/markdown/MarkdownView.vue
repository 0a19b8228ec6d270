<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import './code.css';
import { decode, resolveFileLink, slug } from './links';
import './markdown.css';
import { renderMarkdown } from './render';

const { text, path } = defineProps<{
  text: string;
  /** The text's own path within a skill. With it, a relative link emits `open`. */
  path?: string;
}>();
const emit = defineEmits<{ open: [path: string] }>();

const root = useTemplateRef('root');
const html = computed(() => renderMarkdown(text));

function follow({ target }: Event) {
  const href = target instanceof Element ? target.closest('[data-link]')?.getAttribute('data-link') : undefined;
  if (!href) return;
  if (href.startsWith('#')) {
    const headings = [...(root.value?.querySelectorAll('h1, h2, h3, h4, h5, h6') ?? [])];
    headings.find((heading) => slug(heading.textContent) === decode(href.slice(1)))?.scrollIntoView();
  } else if (path) {
    const file = resolveFileLink(href, path);
    if (file) emit('open', file);
  }
}
</script>

<template>
  <div ref="root" class="markdown" :class="{ linked: path }" @click="follow" @keydown.enter="follow" v-html="html" />
</template>
