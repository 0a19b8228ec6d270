<script setup lang="ts">
import type { Widening } from '@skillhub/contract';
import { computed } from 'vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import { isGain } from './isGain';
import { t } from './messages';
import WideningList from './WideningList.vue';

/** For several skills at once. */
const { skills } = defineProps<{ skills: { name: string; widening: Widening[] }[] }>();

const gainsFirst = computed(() =>
  skills.toSorted((a, b) => Number(b.widening.some(isGain)) - Number(a.widening.some(isGain))),
);
</script>

<template>
  <NoteBox v-if="skills.length > 0" tone="warn" :headline="t('manyWiden', { n: skills.length })">
    <ShortList v-slot="{ item }" class="grow stack tight" :items="gainsFirst" :step="100">
      <strong>{{ item.name }}</strong>
      <WideningList :widening="item.widening" />
    </ShortList>
  </NoteBox>
</template>
