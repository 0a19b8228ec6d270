<script setup lang="ts">
import type { GateResult, RouteRef } from '@skillhub/contract';
import GateView from '../../shared/ui/GateView.vue';
import { t } from './messages';

/** Where the agent's stack stopped a turn. While it is `open`, a click sends the reply that a person would type. */
defineProps<{ gate: GateResult; open: boolean }>();
const emit = defineEmits<{ reply: [text: string] }>();

const pick = ({ intent }: RouteRef, place: number) => emit('reply', `${place}. ${intent}`);
</script>

<template>
  <GateView :gate="gate" :on-pick="open ? pick : undefined">
    <template v-if="open && gate.status === 'blocked'">
      <el-button size="small" @click="emit('reply', t('goOn'))">{{ t('goOn') }}</el-button>
      <span class="muted small">{{ t('onceMended') }}</span>
    </template>
    <p v-else-if="open">
      <button type="button" class="link small" @click="emit('reply', t('neither'))">{{ t('neither') }}</button>
    </p>
  </GateView>
</template>
