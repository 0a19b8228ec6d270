<script setup lang="ts">
import { useParam } from '../../shared/url';
import BuilderFlow from './BuilderFlow.vue';

const draft = useParam('draft');
</script>

<template>
  <BuilderFlow :key="draft" :draft-id="draft" />
</template>
