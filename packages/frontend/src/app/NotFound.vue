<script setup lang="ts">
import { Compass } from 'lucide-vue-next';
import EmptyState from '../shared/ui/EmptyState.vue';
import { t } from './messages';
</script>

<template>
  <EmptyState :icon="Compass" :title="t('notFound')">
    <RouterLink to="/" class="link">{{ t('goHome') }}</RouterLink>
  </EmptyState>
</template>
