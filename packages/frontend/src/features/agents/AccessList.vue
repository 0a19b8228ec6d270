<script setup lang="ts">
import type { SkillAccess } from '@skillhub/contract';
import { computed, ref } from 'vue';
import { accessTone, explainAccess } from '../../shared/codes/access';
import { common } from '../../shared/messages';
import { createSearch } from '../../shared/search';
import SearchBox from '../../shared/ui/SearchBox.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import SkillLink from '../library/SkillLink.vue';
import { t } from './messages';

const { skills } = defineProps<{ skills: SkillAccess[] }>();

const SEARCHABLE_FROM = 8;
const search = createSearch<SkillAccess>(({ reason }) => reason);
const words = ref('');
// Hidden skills come first: they are what one comes here to understand.
const assigned = computed(() =>
  skills
    .filter(({ code }) => code !== 'not-assigned')
    .sort((a, b) => Number(a.visible) - Number(b.visible) || a.name.localeCompare(b.name)),
);
const shown = computed(() => search(assigned.value, words.value));
</script>

<template>
  <section class="stack">
    <h3>{{ t('why') }}</h3>
    <SearchBox v-if="assigned.length >= SEARCHABLE_FROM" v-model="words" :label="common('filter')" />
    <VirtualList
      v-if="shown.length > 0"
      v-slot="{ item }"
      class="verdicts panel"
      :items="shown"
      :key-of="(skill) => skill.name"
      :row-height="56"
      :label="t('why')"
      :reset-on="words"
    >
      <div class="verdict ruled">
        <p class="row">
          <SkillLink :name="item.name" />
          <StatusTag :tone="accessTone(item)">{{ t(item.visible ? 'offered' : 'hidden') }}</StatusTag>
        </p>
        <p class="muted small breaks" :title="item.reason">{{ explainAccess(item) }}</p>
      </div>
    </VirtualList>
    <p v-else class="muted">{{ words ? common('noMatch') : t('noSkills') }}</p>
  </section>
</template>

<style scoped>
.verdicts {
  max-height: 48vh;
}
.verdict .row {
  justify-content: space-between;
}
</style>
