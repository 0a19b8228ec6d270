<script setup lang="ts">
import type { Widening } from '@skillhub/contract';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import { t } from './messages';
import WideningList from './WideningList.vue';

/** For several skills at once. */
defineProps<{ skills: { name: string; widening: Widening[] }[] }>();
</script>

<template>
  <NoteBox v-if="skills.length > 0" tone="warn" :headline="t('manyWiden', { n: skills.length })">
    <ShortList v-slot="{ item }" class="grow stack tight" :items="skills" :step="100">
      <strong>{{ item.name }}</strong>
      <WideningList :widening="item.widening" />
    </ShortList>
  </NoteBox>
</template>
