<script setup lang="ts">
import type { Problem } from '../api/problem';
import { explainProblem } from '../codes/problems';
import NoteBox from './NoteBox.vue';

defineProps<{ problem: Problem | undefined }>();
</script>

<template>
  <NoteBox v-if="problem" v-bind="explainProblem(problem)" tone="bad" role="alert"><slot /></NoteBox>
</template>
