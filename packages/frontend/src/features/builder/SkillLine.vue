<script setup lang="ts">
import NameTile from '../../shared/ui/NameTile.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import type { Tone } from '../../shared/ui/tone';

const { note = '' } = defineProps<{ name: string; note?: string; tone: Tone }>();
</script>

<template>
  <li class="row">
    <NameTile :name="name" :size="28" />
    <div class="grow breaks">
      <strong>{{ name }}</strong>
      <p v-if="note" class="muted small">{{ note }}</p>
    </div>
    <StatusTag :tone="tone"><slot /></StatusTag>
  </li>
</template>
