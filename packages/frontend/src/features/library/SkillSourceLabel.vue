<script setup lang="ts">
import type { SkillMeta, SkillSource } from '@skillhub/contract';
import { Folder, GitBranch, Globe, PenLine, Upload } from 'lucide-vue-next';
import { computed, type Component } from 'vue';
import { withoutScheme } from '../../shared/format';
import { sourceName } from './messages';

const { skill } = defineProps<{ skill: Pick<SkillMeta, 'source' | 'sourceUrl'> }>();

const ICONS: Record<SkillSource, Component> = {
  local: Folder,
  github: GitBranch,
  'well-known': Globe,
  git: GitBranch,
  upload: Upload,
  authored: PenLine,
};
const repository = computed(() => {
  const place = withoutScheme(skill.sourceUrl ?? '');
  if (skill.source === 'well-known') return place;
  return ICONS[skill.source] === GitBranch ? place.replace(/^[^/]*\//, '') : '';
});
</script>

<template>
  <span class="source row muted small">
    <component :is="ICONS[skill.source]" />
    <span class="clip">{{ [sourceName(skill.source), repository].filter(Boolean).join(' · ') }}</span>
  </span>
</template>

<style scoped>
.source {
  gap: 4px;
}
svg.lucide {
  width: 12px;
  height: 12px;
}
</style>
