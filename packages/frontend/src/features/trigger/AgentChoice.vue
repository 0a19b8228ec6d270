<script setup lang="ts">
import type { Agent } from '@skillhub/contract';
import { createSearch } from '../../shared/search';
import NamePicker from '../../shared/ui/NamePicker.vue';
import { t } from './messages';

defineProps<{ agents: Agent[] }>();
const id = defineModel<number | undefined>({ required: true });

const search = createSearch<Agent>(({ description }) => description);
</script>

<template>
  <NamePicker v-model="id" :items="agents" :search="search" :label="t('agent')" :placeholder="t('library')" />
</template>
