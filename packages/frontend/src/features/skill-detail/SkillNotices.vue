<script setup lang="ts">
import type { SkillMeta } from '@skillhub/contract';
import { computed } from 'vue';
import { proposalPage } from '../../shared/pages';
import NoteBox from '../../shared/ui/NoteBox.vue';
import { whyItWaits } from '../inbox/messages';
import { t as library } from '../library/messages';
import { useProposals } from '../library/useProposals';
import SkillUpdate from '../updates/SkillUpdate.vue';
import { hasUpstream } from '../updates/standing';
import { t } from './messages';

const { skill } = defineProps<{ skill: SkillMeta }>();

const { about } = useProposals();
const waiting = computed(() => about(skill.id));
</script>

<template>
  <div v-if="waiting[0] || hasUpstream(skill)" class="notices stack">
    <SkillUpdate v-if="hasUpstream(skill)" :skill="skill" />
    <NoteBox v-if="waiting[0]" tone="warn" :headline="whyItWaits(waiting[0])">
      <RouterLink :to="proposalPage(waiting[0].id)" class="link">{{ library('openProposal') }}</RouterLink>
      <span v-if="waiting.length > 1" class="muted">{{ t('moreWaiting', { n: waiting.length - 1 }) }}</span>
    </NoteBox>
  </div>
</template>

<style scoped>
.notices {
  flex: none;
  gap: 8px;
  padding: 4px var(--gutter) 6px;
}
</style>
