<script setup lang="ts">
import type { GateProblem } from '@skillhub/contract';
import { hasDetail } from '@skillhub/contract/gate-faults';
import { faultText, gateText } from '../codes/gate';

defineProps<{ problems: GateProblem[] }>();
defineSlots<{ default?: (props: { problem: GateProblem }) => unknown }>();
</script>

<template>
  <ul class="problems stack tight">
    <li v-for="problem in problems" :key="problem.name" class="breaks">
      <p class="row wrap">
        <strong>{{ problem.name }}</strong>
        <span>{{ faultText(problem.code) }}</span>
        <span v-if="problem.neededBy" class="muted small">{{
          gateText('dependency', { name: problem.neededBy })
        }}</span>
        <slot :problem="problem" />
      </p>
      <p v-if="hasDetail(problem)" class="muted small" lang="en">{{ problem.reason }}</p>
    </li>
  </ul>
</template>

<style scoped>
.problems {
  width: 100%;
}
.row {
  gap: 0 8px;
}
</style>
