<script setup lang="ts">
import type { MatrixRow } from '@skillhub/contract';
import { computed } from 'vue';
import { formatList } from '../../shared/format';
import { common } from '../../shared/messages';
import { skillPage } from '../../shared/pages';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';

const { row } = defineProps<{ row: MatrixRow }>();

const facts = computed(() => {
  const { priority, files, set } = row;
  const only = files.length === 1 ? files[0]?.replace(/^references\//, '') : undefined;
  return [
    priority !== null && t('priorityIs', { priority }),
    only ?? (files.length ? common('files', { n: files.length }) : row.id && t('instructions')),
    set.tag && `<${set.tag}>`,
  ]
    .filter(Boolean)
    .join(' · ');
});
</script>

<template>
  <div class="words">
    <p class="title row wrap">
      <RouterLink v-if="row.id" :to="skillPage(row.id)" class="name breaks">{{ row.name }}</RouterLink>
      <span v-else class="name breaks">{{ row.name }}</span>
      <StatusTag v-if="row.fault" tone="warn">{{ t(`mark-${row.fault}`) }}</StatusTag>
    </p>
    <p class="muted small clip" :title="row.files.join('\n')">{{ facts }}</p>
    <p v-if="row.missingFiles.length > 0" class="lost small breaks">
      {{ t('noSuchFile', { names: formatList(row.missingFiles) }) }}
    </p>
  </div>
</template>

<style scoped>
.words {
  flex: 1 1 120px;
  min-width: 0;
}
.title {
  gap: 0 8px;
}
.name {
  font-weight: 560;
}
a.name:hover {
  text-decoration: underline;
}
.lost {
  color: var(--warn);
}
</style>
