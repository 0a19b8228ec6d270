<script setup lang="ts">
import type { Widening } from '@skillhub/contract';
import NoteBox from '../../shared/ui/NoteBox.vue';
import { t } from './messages';
import WideningList from './WideningList.vue';

defineProps<{ widening: Widening[] }>();
</script>

<template>
  <NoteBox v-if="widening.length > 0" tone="warn" :headline="t('widens')"
    ><WideningList :widening="widening"
  /></NoteBox>
</template>
