<script setup lang="ts">
import type { SkillDetail } from '@skillhub/contract';
import StatusTag from '../../shared/ui/StatusTag.vue';
import SkillLink from '../library/SkillLink.vue';
import { t } from './messages';

defineProps<{ skill: SkillDetail }>();

const TONES = { on: 'good', off: 'warn', missing: 'bad' } as const;
</script>

<template>
  <ul v-if="skill.dependencies.length + skill.manifest.install.length > 0" class="panel divided">
    <li v-for="{ name, state } in skill.dependencies" :key="name" class="row">
      <StatusTag>{{ t('skill') }}</StatusTag>
      <SkillLink class="grow" :name="name" />
      <StatusTag :tone="TONES[state]">{{ t(state) }}</StatusTag>
    </li>
    <li v-for="(installer, index) in skill.manifest.install" :key="index" class="row wrap">
      <StatusTag>{{ installer.kind }}</StatusTag>
      <code class="breaks">{{ installer.package }}</code>
      <span class="grow muted breaks">{{ installer.label }}</span>
      <span v-if="installer.alternative" class="muted small">{{ t('alternative') }}</span>
    </li>
  </ul>
  <p v-else class="muted">{{ t('noDependencies') }}</p>
</template>
