<script setup lang="ts">
import type { SkillState } from '@skillhub/contract';
import StatusTag from '../../shared/ui/StatusTag.vue';
import type { Tone } from '../../shared/ui/tone';
import { stateName } from './messages';

defineProps<{ state: SkillState }>();

const TONES: Record<SkillState, Tone> = { ready: 'good', 'needs-setup': 'warn', held: 'info', invalid: 'bad' };
</script>

<template>
  <StatusTag :tone="TONES[state]">{{ stateName(state) }}</StatusTag>
</template>
