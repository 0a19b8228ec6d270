<script setup lang="ts">
import type { PackageStatus } from '@skillhub/contract';
import { computed } from 'vue';
import CopyButton from '../../shared/ui/CopyButton.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import PackageName from './PackageName.vue';

const { item } = defineProps<{ item: PackageStatus['packages' | 'manual'][number] }>();

const state = computed(() => {
  const version = 'version' in item && item.version;
  if (version) return t(item.met ? 'installed' : 'outdated', { version });
  return t(item.met ? 'present' : 'missing');
});
</script>

<template>
  <li class="stack tight">
    <div class="heading row wrap">
      <PackageName :kind="item.kind" :name="item.package" />
      <StatusTag :tone="item.met ? 'good' : 'warn'">{{ state }}</StatusTag>
    </div>
    <template v-if="'command' in item && !item.met">
      <p class="muted small breaks">{{ t('manual') }}</p>
      <div class="command verbatim row">
        <code class="grow">{{ item.command }}</code>
        <CopyButton :text="item.command" />
      </div>
    </template>
  </li>
</template>

<style scoped>
.heading {
  justify-content: space-between;
}
.command {
  padding: 2px 4px 2px 10px;
}
</style>
