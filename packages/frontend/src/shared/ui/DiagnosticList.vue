<script setup lang="ts">
import type { Diagnostic } from '@skillhub/contract';
import { explainDiagnostic } from '../codes/diagnostics';
import { formatPlace } from '../format';
import NoteBox from './NoteBox.vue';

defineProps<{ diagnostics: Diagnostic[] }>();

const TONES = { error: 'bad', warning: 'warn', info: 'info' } as const;
</script>

<template>
  <ul v-if="diagnostics.length > 0" class="diagnostics stack">
    <li v-for="(diagnostic, index) in diagnostics" :key="index">
      <NoteBox v-bind="explainDiagnostic(diagnostic)" :tone="TONES[diagnostic.severity]">
        <span v-if="formatPlace(diagnostic)" class="mono muted">{{ formatPlace(diagnostic) }}</span>
      </NoteBox>
    </li>
  </ul>
</template>

<style scoped>
.diagnostics {
  gap: 6px;
}
</style>
