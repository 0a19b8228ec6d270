<script setup lang="ts">
import type { Conflict } from '@skillhub/contract';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { conflictName, t } from './messages';
import { reasonText } from './reasons';

defineProps<{ conflicts: Conflict[] }>();
</script>

<template>
  <section class="stack" :class="{ tight: conflicts.length === 0 }" :aria-label="t('conflicts')">
    <h3>{{ t('conflicts') }}</h3>
    <p v-if="conflicts.length === 0" class="muted">{{ t('noConflicts') }}</p>
    <ul v-else class="panel divided">
      <li v-for="({ kind, by, open, reason, resolution }, at) in conflicts" :key="at" class="stack tight breaks">
        <p class="row wrap">
          <strong>{{ conflictName(kind) }}</strong>
          <StatusTag :tone="open ? 'warn' : 'good'">{{ t(open ? 'held' : 'resolved') }}</StatusTag>
          <StatusTag :tone="by === 'model' ? 'info' : 'neutral'">{{
            t(by === 'model' ? 'byModel' : 'byServer')
          }}</StatusTag>
        </p>
        <p>{{ reasonText(reason) }}</p>
        <p class="muted">{{ reasonText(resolution) }}</p>
      </li>
    </ul>
  </section>
</template>
