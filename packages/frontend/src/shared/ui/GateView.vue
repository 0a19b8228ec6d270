<script setup lang="ts">
import type { GateResult, RouteRef } from '@skillhub/contract';
import { gateText } from '../codes/gate';
import GatePlan from './GatePlan.vue';
import GateProblems from './GateProblems.vue';
import NoteBox from './NoteBox.vue';

/** The gate's verdict. Without `onPick`, the candidates cannot be chosen. */
defineProps<{ gate: GateResult; onPick?: (route: RouteRef, place: number) => void }>();
</script>

<template>
  <GatePlan v-if="gate.status === 'ready'" :gate="gate" />
  <NoteBox
    v-else-if="gate.status === 'blocked'"
    tone="warn"
    :headline="gateText('blocked', { intent: gate.route?.intent ?? '' })"
  >
    <GateProblems :problems="gate.problems" /><slot />
  </NoteBox>
  <div v-else-if="gate.candidates.length > 0" class="stack tight" role="group" :aria-label="gateText('which')">
    <p>{{ gateText('which') }}</p>
    <button
      v-for="(route, at) in gate.candidates"
      :key="route.index"
      type="button"
      class="candidate panel row"
      :disabled="!onPick"
      @click="onPick?.(route, at + 1)"
    >
      <span class="muted">{{ at + 1 }}</span>
      <span class="grow breaks">{{ route.intent }}</span>
      <span class="primary clip muted small">{{ route.primary }}</span>
    </button>
    <slot />
  </div>
  <NoteBox v-else tone="info" :headline="gateText('noRoute')" />
</template>

<style scoped>
.candidate {
  padding: 8px 14px;
  text-align: start;
}
.candidate:enabled:hover {
  background: var(--hover);
}
.candidate:disabled {
  box-shadow: none;
  color: inherit;
  cursor: default;
}
.primary {
  max-width: 35%;
}
</style>
