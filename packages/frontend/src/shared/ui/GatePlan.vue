<script setup lang="ts">
import type { GateResult } from '@skillhub/contract';
import { BookOpen, Route } from 'lucide-vue-next';
import { gateText } from '../codes/gate';
import StatusTag from './StatusTag.vue';

/** `read` has the ids of the skills whose instructions the agent has really read. */
defineProps<{ gate: GateResult; read?: ReadonlySet<number> }>();
</script>

<template>
  <section class="plan panel stack tight" role="group" :aria-label="gateText('plan')">
    <p class="row">
      <Route class="muted" /><span class="muted">{{ gateText('plan') }}</span>
      <strong class="grow clip" :title="gate.route?.intent">{{ gate.route?.intent }}</strong>
    </p>
    <ol class="stack tight">
      <li v-for="({ id, name, role, neededBy = '' }, at) in gate.plan" :key="id" class="row">
        <span class="number muted small">{{ at + 1 }}</span>
        <span class="clip">{{ name }}</span>
        <span class="grow clip muted small">{{ gateText(role, { name: neededBy }) }}</span>
        <StatusTag v-if="read?.has(id)" tone="accent"><BookOpen />{{ gateText('read') }}</StatusTag>
        <StatusTag v-else-if="read">{{ gateText('unread') }}</StatusTag>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.plan {
  padding: 10px 14px;
}
.number {
  flex: none;
  min-width: 16px;
  text-align: center;
}
</style>
