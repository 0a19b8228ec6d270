<script setup lang="ts">
import { Cpu } from 'lucide-vue-next';
import { defineAsyncComponent } from 'vue';
import { can } from '../../shared/session';
import EmptyState from '../../shared/ui/EmptyState.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import { t } from './messages';

const ProviderEditor = defineAsyncComponent(() => import('../providers/ProviderEditor.vue'));
</script>

<template>
  <section v-if="can('admin')" class="connect panel stack">
    <SectionHeader :title="t('noModel')" :text="t('noModelAdmin')" />
    <ProviderEditor make-default />
  </section>
  <EmptyState v-else :icon="Cpu" :title="t('noModel')" :text="t('noModelOthers')" />
</template>

<style scoped>
.connect {
  gap: 16px;
  width: min(580px, 100% - 20px);
  margin: 0 auto 20px;
  padding: var(--gutter);
}
</style>
