<script setup lang="ts">
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';

defineProps<{ likeness: number }>();
</script>

<template>
  <StatusTag v-if="likeness >= 0.85" tone="warn">{{ t('same') }}</StatusTag>
  <StatusTag v-else-if="likeness >= 0.6" tone="info">{{ t('veryAlike') }}</StatusTag>
  <StatusTag v-else>{{ t('alike') }}</StatusTag>
</template>
