<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import { t } from './messages';
import SkillCard from './SkillCard.vue';
import { useMatches } from './useMatches';
import type { SkillFilters } from './useSkillFilters';

const props = defineProps<{ filters: SkillFilters; selected: Set<number> }>();
defineEmits<{ open: [id: number]; toggle: [id: number] }>();

const { form, shown, key, search } = props.filters;
const { asked, words, found } = search;
const matchOf = useMatches(asked);
const byMeaning = computed(() => new Set(asked.value.ranking?.byMeaning));

const CARD_WIDTH = 320;
const { width } = useElementSize(useTemplateRef('root'));
const columns = computed(() => Math.max(1, Math.floor(width.value / CARD_WIDTH)));
</script>

<template>
  <div ref="root" class="fill">
    <VirtualList
      v-if="width > 0"
      class="cards grow"
      :class="{ selecting: selected.size > 0 }"
      :items="shown"
      :key-of="(skill) => skill.id"
      :row-height="words ? 186 : 146"
      :columns="columns"
      :label="t('title')"
      :reset-on="key"
    >
      <template #default="{ item }">
        <SkillCard
          :skill="item"
          :selected="selected.has(item.id)"
          :found="words ? { match: matchOf(item.id), byMeaning: byMeaning.has(item.id) } : undefined"
          @open="$emit('open', item.id)"
          @toggle="$emit('toggle', item.id)"
        />
      </template>
      <template #after>
        <p v-if="found.weak.length > 0" class="weak">
          <button class="link" @click="form.withWeak = !form.withWeak">
            {{ form.withWeak ? t('hideWeak') : t('showWeak', { n: found.weak.length }) }}
          </button>
        </p>
      </template>
    </VirtualList>
  </div>
</template>

<style scoped>
.cards {
  --list-gap: 10px;
  padding: 2px var(--gutter) 72px;
}
.weak {
  padding: 8px;
  text-align: center;
}
.selecting {
  --checkbox-opacity: 1;
}
</style>
