<script setup lang="ts">
import type { Capabilities } from '@skillhub/contract';
import { vettingText as t } from '../codes/vetting';
import ShortList from './ShortList.vue';

/** With `hideEmpty`, only what there is. The slot adds rows. */
defineProps<{ capabilities: Omit<Capabilities, 'licence'>; hideEmpty?: boolean }>();

const KINDS = ['scripts', 'hosts', 'secrets', 'packages'] as const;
</script>

<template>
  <dl class="facts">
    <template v-for="kind in KINDS" :key="kind">
      <template v-if="!hideEmpty || capabilities[kind].length > 0">
        <dt class="muted">{{ t(kind) }}</dt>
        <dd v-if="capabilities[kind].length === 0" class="muted">{{ t('noneFound') }}</dd>
        <dd v-else>
          <ShortList v-slot="{ item }" class="names row wrap" :items="capabilities[kind]">
            <code class="breaks">{{ item }}</code>
          </ShortList>
        </dd>
      </template>
    </template>
    <slot />
  </dl>
</template>

<style scoped>
.names {
  gap: 4px;
}
code {
  padding: 1px 6px;
  border-radius: 5px;
  background: var(--hover);
}
</style>
