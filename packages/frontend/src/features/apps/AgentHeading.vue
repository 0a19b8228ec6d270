<script setup lang="ts">
import type { MatrixAgent } from '@skillhub/contract';
import { agentPage } from '../../shared/pages';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';

const { agent } = defineProps<{ agent: MatrixAgent }>();

function promptPage(id: number) {
  const { path, query } = agentPage(id);
  return { path, query: { ...query, tab: 'preview' } };
}
</script>

<template>
  <div class="stack tight">
    <RouterLink
      v-if="agent.id"
      :to="promptPage(agent.id)"
      class="link breaks"
      :title="t('promptOf', { name: agent.name })"
    >
      {{ agent.name }}
    </RouterLink>
    <strong v-else class="breaks">{{ agent.name }}</strong>
    <el-progress
      :percentage="Math.min(100, (100 * agent.chars) / agent.budget)"
      :show-text="false"
      :stroke-width="4"
      :color="agent.leftOut ? 'var(--warn)' : undefined"
      :aria-label="t('sizeOf', { name: agent.name })"
    />
    <span class="muted small" :title="t('sizeOf', { name: agent.name })">
      {{ t('size', { chars: agent.chars, budget: agent.budget }) }}
    </span>
    <span class="tags row wrap">
      <StatusTag v-if="agent.standing !== 'bound'" :tone="agent.id ? 'warn' : 'neutral'">
        {{ t(`standing-${agent.standing}`) }}
      </StatusTag>
      <StatusTag v-if="agent.leftOut" tone="warn">{{ t('leftOut', { n: agent.leftOut }) }}</StatusTag>
      <StatusTag v-if="agent.problems.length > 0" tone="warn">
        {{ t('problemCount', { n: agent.problems.length }) }}
      </StatusTag>
    </span>
  </div>
</template>

<style scoped>
.tags {
  gap: 4px;
}
</style>
