<script setup lang="ts">
import type { ChatAgent } from '@skillhub/contract';
import { common } from '../../shared/messages';
import NameTile from '../../shared/ui/NameTile.vue';
import { t } from './messages';

defineProps<{ agent: ChatAgent | undefined; choices: ChatAgent[] }>();
defineEmits<{ choose: [agentId: number] }>();
</script>

<template>
  <header class="row">
    <slot />
    <template v-if="agent">
      <NameTile :name="agent.name" :size="26" />
      <el-select
        v-if="choices.length > 1"
        class="choice"
        :model-value="agent.id"
        :aria-label="t('agent')"
        @change="$emit('choose', $event)"
      >
        <el-option v-for="{ id, name } in choices" :key="id" :value="id" :label="name" />
      </el-select>
      <h2 v-else class="clip">{{ agent.name }}</h2>
      <span class="grow clip muted small">{{
        [common('skills', { n: agent.skillCount }), agent.model].filter(Boolean).join(' · ')
      }}</span>
    </template>
    <span v-else class="grow" />
    <slot name="actions" />
  </header>
</template>

<style scoped>
header {
  flex: none;
  gap: 10px;
  height: 60px;
  padding: 0 var(--gutter);
}
.choice {
  width: min(220px, 45%);
}
</style>
