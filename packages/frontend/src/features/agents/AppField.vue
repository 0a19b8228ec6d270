<script setup lang="ts">
import type { Agent } from '@skillhub/contract';
import { computed } from 'vue';
import { appPage } from '../../shared/pages';
import { t } from './messages';
import { useAgents } from './useAgents';

const { saved = undefined } = defineProps<{ saved?: Agent }>();
const app = defineModel<string | null>({ required: true });

const agents = useAgents();
const known = computed(() => [...new Set(agents.data?.flatMap((agent) => agent.app ?? []))].sort());
const isSaved = computed(() => app.value !== null && app.value === saved?.app);
const suggest = (typed: string, offer: (items: { value: string }[]) => void) =>
  offer(
    known.value.filter((name) => name.toLowerCase().includes(typed.trim().toLowerCase())).map((value) => ({ value })),
  );
</script>

<template>
  <el-form-item :label="t('app')">
    <el-autocomplete
      :model-value="app ?? ''"
      :fetch-suggestions="suggest"
      :placeholder="t('noApp')"
      :debounce="0"
      maxlength="100"
      clearable
      @update:model-value="app = String($event) || null"
    />
    <p v-if="isSaved" class="muted small">
      {{ saved?.profile ? t('appBound', { name: saved.profile }) : t('appUnbound') }}
      <RouterLink :to="appPage(app ?? undefined)">{{ t('openApp') }}</RouterLink>
    </p>
    <p v-else class="muted small">{{ t('appHint') }}</p>
  </el-form-item>
</template>
