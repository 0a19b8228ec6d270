<script setup lang="ts">
import type { Need, SkillDetail } from '@skillhub/contract';
import { t } from './messages';
import PackagePanel from './PackagePanel.vue';

/** `needs` are those of the kinds `package` and `manual`. */
defineProps<{ skill: SkillDetail; needs: Need[] }>();
</script>

<template>
  <PackagePanel
    :name="skill.name"
    :title="t('title')"
    :hint="needs.some(({ kind }) => kind === 'package') ? t('about') : undefined"
  />
</template>
