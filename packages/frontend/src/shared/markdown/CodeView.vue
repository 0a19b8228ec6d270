<script setup lang="ts">
import { computed } from 'vue';
import './code.css';
import { highlight } from './highlight';

const { code, language } = defineProps<{ code: string; language: string }>();
const html = computed(() => highlight(code, language));
</script>

<template>
  <pre v-if="html" class="verbatim" v-html="html" />
  <pre v-else class="verbatim">{{ code }}</pre>
</template>
