<script setup lang="ts">
import type { SkillMeta } from '@skillhub/contract';
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import { t } from './messages';
import SkillCard from './SkillCard.vue';

defineProps<{ skills: readonly SkillMeta[]; selected: Set<number>; resetOn: string }>();
defineEmits<{ open: [id: number]; toggle: [id: number] }>();

const CARD_WIDTH = 320;
const { width } = useElementSize(useTemplateRef('root'));
const columns = computed(() => Math.max(1, Math.floor(width.value / CARD_WIDTH)));
</script>

<template>
  <div ref="root" class="fill">
    <VirtualList
      v-if="width > 0"
      v-slot="{ item }"
      class="cards grow"
      :class="{ selecting: selected.size > 0 }"
      :items="skills"
      :key-of="(skill) => skill.id"
      :row-height="146"
      :columns="columns"
      :label="t('title')"
      :reset-on="resetOn"
    >
      <SkillCard
        :skill="item"
        :selected="selected.has(item.id)"
        @open="$emit('open', item.id)"
        @toggle="$emit('toggle', item.id)"
      />
    </VirtualList>
  </div>
</template>

<style scoped>
.cards {
  --list-gap: 10px;
  padding: 2px var(--gutter) 72px;
}
.selecting {
  --checkbox-opacity: 1;
}
</style>
