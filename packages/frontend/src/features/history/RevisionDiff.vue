<script setup lang="ts">
import { get } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import AsyncView from '../../shared/ui/AsyncView.vue';
import ComparisonView from '../diff/ComparisonView.vue';

const { name, from, to } = defineProps<{ name: string; from?: number; to: number }>();

const comparison = useQuery(() => get('/admin/netaclaw/skill/compare', { name, from, to }), [() => from, () => to]);
</script>

<template>
  <AsyncView v-slot="{ data }" :query="comparison"><ComparisonView :comparison="data" /></AsyncView>
</template>
