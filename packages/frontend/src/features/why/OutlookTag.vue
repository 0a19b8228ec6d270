<script setup lang="ts">
import type { Answer } from '@skillhub/contract';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { isHindered } from './answers';
import { t } from './messages';

defineProps<{ answer: Answer }>();
</script>

<template>
  <StatusTag v-if="!answer.visible" tone="warn">{{ t('hidden') }}</StatusTag>
  <StatusTag v-else-if="isHindered(answer)" tone="warn">{{ t('hindered') }}</StatusTag>
  <StatusTag v-else-if="answer.code === 'over-budget' || answer.code === 'name-only'" tone="info">{{
    t('unlisted')
  }}</StatusTag>
  <StatusTag v-else tone="good">{{ t('ready') }}</StatusTag>
</template>
