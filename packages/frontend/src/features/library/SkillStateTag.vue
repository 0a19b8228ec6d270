<script setup lang="ts">
import type { SkillState } from '@skillhub/contract';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { STATE_TONES, stateName } from './messages';

defineProps<{ state: SkillState }>();
</script>

<template>
  <StatusTag :tone="STATE_TONES[state]">{{ stateName(state) }}</StatusTag>
</template>
