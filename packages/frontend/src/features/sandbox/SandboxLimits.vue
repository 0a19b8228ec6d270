<script setup lang="ts">
import type { SandboxLimits } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { computed } from 'vue';
import { formatNumber } from '../../shared/format';
import { t } from './messages';

const { limits } = defineProps<{ limits: SandboxLimits }>();

const mib = (bytes: number) => `${formatNumber(bytes / 2 ** 20)} MiB`;
const rows = computed(() => [
  [t('time'), t('seconds', { n: limits.seconds }), 'SKILLHUB_SANDBOX_SECONDS'],
  [t('memory'), mib(limits.memoryBytes), 'SKILLHUB_SANDBOX_MEMORY_MIB'],
  [t('disk'), mib(limits.diskBytes), 'SKILLHUB_SANDBOX_DISK_MIB'],
  [t('output'), mib(LIMITS.commandOutputBytes)],
]);
</script>

<template>
  <section class="stack tight">
    <h3>{{ t('limits') }}</h3>
    <ul class="panel divided">
      <li v-for="[name, value, variable] in rows" :key="name" class="row wrap">
        <span class="name muted">{{ name }}</span>
        <span class="value">{{ value }}</span>
        <code v-if="variable" class="muted small">{{ variable }}</code>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  row-gap: 2px;
}
.name {
  width: 90px;
}
.value {
  flex: 1 0 110px;
}
</style>
