<script setup lang="ts">
import { computed } from 'vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { dependenciesPage, fixFor } from './fixes';
import type { Vertex } from './linkGraph';
import { marksOf } from './marks';

const { vertex } = defineProps<{ vertex: Vertex; notes: string[]; step?: number }>();

const fix = computed(() => fixFor(vertex));
</script>

<template>
  <div class="row wrap" role="group" :aria-label="vertex.name">
    <span v-if="step" class="step muted small">{{ step }}</span>
    <div class="words breaks">
      <p class="row wrap">
        <RouterLink v-if="vertex.id !== null" :to="dependenciesPage(vertex.id)" class="link">{{
          vertex.name
        }}</RouterLink>
        <strong v-else>{{ vertex.name }}</strong>
        <StatusTag v-for="{ text, tone } in marksOf(vertex)" :key="text" :tone="tone">{{ text }}</StatusTag>
      </p>
      <p v-for="note in notes" :key="note" class="muted small">{{ note }}</p>
    </div>
    <RouterLink v-if="fix?.to" :to="fix.to" class="link small" @click="fix.run?.()">{{ fix.label }}</RouterLink>
    <el-button v-else-if="fix?.run" size="small" @click="fix.run()">{{ fix.label }}</el-button>
    <span v-else-if="fix" class="muted small">{{ fix.label }}</span>
  </div>
</template>

<style scoped>
.step {
  min-width: 14px;
  font-variant-numeric: tabular-nums;
}
.words {
  flex: 1 1 160px;
  min-width: 0;
}
.words .row {
  gap: 2px 8px;
}
</style>
