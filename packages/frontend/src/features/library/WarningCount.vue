<script setup lang="ts">
import type { Diagnostic } from '@skillhub/contract';
import { TriangleAlert } from 'lucide-vue-next';
import { computed } from 'vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';

const { diagnostics } = defineProps<{ diagnostics: Diagnostic[] }>();

const count = computed(() => diagnostics.filter(({ severity }) => severity === 'warning').length);
</script>

<template>
  <StatusTag v-if="count > 0" tone="warn" role="img" :aria-label="t('warnings', { n: count })"
    ><TriangleAlert />{{ count }}</StatusTag
  >
</template>
