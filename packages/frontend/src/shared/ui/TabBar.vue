<script setup lang="ts" generic="Name extends string">
import { formatNumber } from '../format';

/** Only the tabs. Their owner draws the panel, and so decides what scrolls and what stays mounted. */
defineProps<{ tabs: { name: Name; label: string; count?: number }[] }>();
const current = defineModel<Name>({ required: true });
</script>

<template>
  <el-tabs v-model="current" class="tabs">
    <el-tab-pane v-for="tab in tabs" :key="tab.name" :name="tab.name">
      <template #label>
        {{ tab.label }}
        <span v-if="tab.count" class="count">{{ formatNumber(tab.count) }}</span>
      </template>
    </el-tab-pane>
  </el-tabs>
</template>

<style scoped>
.tabs {
  flex: none;
  padding: 0 var(--gutter);
  box-shadow: inset 0 -1px var(--line);
}
.tabs :deep(.el-tabs__content) {
  display: none;
}
.count {
  margin-left: 5px;
  padding: 0 6px;
  border-radius: 9px;
  background: var(--hover);
  font-size: 11px;
}
@media (max-width: 760px) {
  .tabs :deep(.el-tabs__item) {
    padding-inline: 7px;
    font-size: 13px;
  }
  .count {
    margin-left: 3px;
    padding: 0 4px;
  }
}
</style>
