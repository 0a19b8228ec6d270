<script setup lang="ts">
import { computed } from 'vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { useProviders } from '../providers/useProviders';
import { t } from './messages';

const providerId = defineModel<number | null>({ required: true });

const providers = useProviders();
const fallback = computed(() => providers.data?.find(({ isDefault }) => isDefault));
// To a select, null means that nothing is chosen.
const chosen = computed({
  get: () => providerId.value ?? 'default',
  set: (value) => (providerId.value = value === 'default' ? null : value),
});
</script>

<template>
  <el-select v-model="chosen" :loading="providers.pending && !providers.data">
    <el-option value="default" :label="fallback ? t('defaultModel', { model: fallback.model }) : t('noDefaultModel')" />
    <el-option v-for="{ id, name, model } in providers.data" :key="id" :value="id" :label="`${name} · ${model}`" />
  </el-select>
  <ProblemNote :problem="providers.problem" />
</template>
