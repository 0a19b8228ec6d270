<script setup lang="ts" generic="Item extends { name: string; skillId: number }">
import type { SkillMeta } from '@skillhub/contract';
import { computed } from 'vue';
import { common } from '../../shared/messages';
import SearchBox from '../../shared/ui/SearchBox.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import { useParam, useTypedParam } from '../../shared/url';
import { searchSkills, useLibrary } from '../library/useLibrary';

/** A long list of skills, in the order given, that can be searched as the library can. */
const { items } = defineProps<{ items: readonly Item[]; label: string; resetOn?: string }>();
defineSlots<{ default: (props: { item: Item; skill: SkillMeta | undefined }) => unknown }>();

const SEARCHABLE_FROM = 10;

const { skills, byName } = useLibrary();
const words = useTypedParam(useParam('q'));
const shown = computed(() => {
  const found = new Set(searchSkills(skills.value, words.value).map(({ id }) => id));
  return words.value ? items.filter(({ skillId }) => found.has(skillId)) : items;
});
</script>

<template>
  <SearchBox v-if="words || items.length >= SEARCHABLE_FROM" v-model="words" :label="common('filter')" />
  <VirtualList
    v-if="shown.length > 0"
    v-slot="{ item }"
    class="list panel"
    :items="shown"
    :key-of="(item) => item.skillId"
    :row-height="54"
    :label="label"
    :reset-on="`${words} ${resetOn}`"
  >
    <slot :item="item" :skill="byName.get(item.name)" />
  </VirtualList>
  <p v-else class="muted">{{ common('noMatch') }}</p>
</template>

<style scoped>
.list {
  max-height: max(280px, 100dvh - 300px);
}
</style>
