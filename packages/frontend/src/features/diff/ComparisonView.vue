<script setup lang="ts">
import type { Comparison } from '@skillhub/contract';
import { computed } from 'vue';
import { formatSize } from '../../shared/format';
import CapabilityList from '../../shared/ui/CapabilityList.vue';
import FindingList from '../../shared/ui/FindingList.vue';
import FoldBox from '../../shared/ui/FoldBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import FileDiff from './FileDiff.vue';
import { t } from './messages';

const { comparison } = defineProps<{
  comparison: Comparison;
  /** For an owner that lists every finding itself. */
  hideFindings?: boolean;
}>();

type Change = Comparison['files'][number];
const OPEN_FILES = 5;

const hasAbilities = computed(() => {
  const { scripts, hosts, secrets, packages } = comparison.added;
  return [scripts, hosts, secrets, packages].some((list) => list.length > 0);
});
const sizes = ({ before, after }: Change) =>
  [...new Set([before, after].flatMap((file) => (file ? formatSize(file.size) : [])))].join(' → ');
</script>

<template>
  <div class="comparison stack">
    <section v-if="!hideFindings && comparison.added.findings.length > 0" class="stack">
      <h3>{{ t('newFindings') }}</h3>
      <FindingList :findings="comparison.added.findings" />
    </section>
    <section v-if="hasAbilities" class="stack">
      <h3>{{ t('newAbilities') }}</h3>
      <CapabilityList :capabilities="comparison.added" hide-empty />
    </section>
    <section v-if="comparison.files.length > 0" class="stack">
      <h3>{{ t('files', { n: comparison.files.length }) }}</h3>
      <ShortList v-slot="{ item }" class="stack" :items="comparison.files" :step="50">
        <FoldBox :key="item.path" :start-open="comparison.files.indexOf(item) < OPEN_FILES">
          <template #title>
            <code class="breaks">{{ item.path }}</code>
            <StatusTag v-if="!item.before" tone="good">{{ t('added') }}</StatusTag>
            <StatusTag v-if="!item.after" tone="bad">{{ t('removed') }}</StatusTag>
            <StatusTag v-else-if="item.after.executable !== Boolean(item.before?.executable)" tone="warn">
              {{ t(item.after.executable ? 'nowExecutable' : 'notExecutable') }}
            </StatusTag>
            <span class="size muted small">{{ sizes(item) }}</span>
          </template>
          <FileDiff v-bind="item" />
        </FoldBox>
      </ShortList>
    </section>
    <p v-else class="muted">{{ t('same') }}</p>
  </div>
</template>

<style scoped>
.comparison {
  gap: 20px;
}
.comparison .stack {
  gap: 8px;
}
.size {
  margin-left: auto;
}
</style>
