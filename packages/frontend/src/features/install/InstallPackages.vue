<script setup lang="ts">
import type { DiscoveredSkill, InstallResult } from '@skillhub/contract';
import { computed } from 'vue';
import ShortList from '../../shared/ui/ShortList.vue';
import PackagePanel from '../packages/PackagePanel.vue';
import { t } from './messages';
import { namesOf } from './tally';

const { results, found } = defineProps<{ results: InstallResult[]; found: DiscoveredSkill[] }>();

const names = computed(() =>
  namesOf(
    found.filter(({ packages }) => packages.length > 0),
    results,
  ),
);
</script>

<template>
  <template v-if="names.length > 0">
    <div>
      <h3>{{ t('packages') }}</h3>
      <p class="muted small">{{ t('packagesGoOn') }}</p>
    </div>
    <ShortList v-slot="{ item }" class="panels stack scroll" :items="names" :step="10">
      <PackagePanel :name="item" :title="item" />
    </ShortList>
  </template>
</template>

<style scoped>
.panels {
  gap: 16px;
  max-height: 420px;
}
</style>
