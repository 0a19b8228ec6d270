<script setup lang="ts">
import type { Match } from '@skillhub/contract';
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { PAGES, triggerPage } from '../../shared/pages';
import MarkedText from '../../shared/ui/MarkedText.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { useLibrary } from '../library/useLibrary';
import { t } from './messages';

const { id, agentId } = defineProps<{ id: number; agentId: number | undefined; match?: Match; own?: boolean }>();

const { byId } = useLibrary();
const skill = computed(() => byId.value.get(id));
const route = useRoute();
// The list behind the drawer keeps its filters.
const to = computed(() => {
  const { path, query } = triggerPage(id, agentId);
  return { path, query: { ...(route.path === PAGES.skills && route.query), ...query } };
});
</script>

<template>
  <div v-if="skill" class="line">
    <p class="row">
      <strong v-if="own" class="clip"><MarkedText :pieces="match?.name ?? [skill.name]" /></strong>
      <RouterLink v-else :to="to" class="link clip"><MarkedText :pieces="match?.name ?? [skill.name]" /></RouterLink>
      <StatusTag v-if="own" tone="accent">{{ t('thisSkill') }}</StatusTag>
      <StatusTag v-if="!skill.status">{{ t('off') }}</StatusTag>
      <slot name="tag" />
    </p>
    <p class="description breaks"><MarkedText :pieces="match?.description ?? [skill.description]" /></p>
    <slot />
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
}
.description {
  display: -webkit-box;
  color: var(--ink-soft);
  font-size: 12.5px;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
