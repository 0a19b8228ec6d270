<script setup lang="ts">
import StatusTag from '../../shared/ui/StatusTag.vue';
import { LANGUAGES } from './kinds';
import { t } from './messages';

defineProps<{ kind: string; name: string }>();
</script>

<template>
  <p class="row">
    <strong class="mono breaks">{{ name }}</strong>
    <StatusTag>{{ LANGUAGES[kind] ?? t('byHand') }}</StatusTag>
  </p>
</template>
