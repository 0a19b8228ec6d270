<script setup lang="ts">
import { useClipboard } from '@vueuse/core';
import { Check, Copy } from 'lucide-vue-next';
import { common } from '../messages';
import IconButton from './IconButton.vue';

defineProps<{ text: string }>();

// `legacy` serves plain http origins, which have no Clipboard API.
const { copy, copied } = useClipboard({ legacy: true });
</script>

<template>
  <IconButton :icon="copied ? Check : Copy" :label="common(copied ? 'copied' : 'copy')" @click="copy(text)" />
</template>
