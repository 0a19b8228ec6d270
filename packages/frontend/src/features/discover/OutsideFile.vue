<script setup lang="ts">
import type { OutsideSkill } from '@skillhub/contract';
import { get } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import CodeView from '../../shared/markdown/CodeView.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { t } from './messages';

const { skill, path } = defineProps<{ skill: OutsideSkill; path: string }>();
const file = useQuery(() =>
  get('/admin/netaclaw/outside/file', { id: skill.id, fingerprint: skill.fingerprint, path }),
);
</script>

<template>
  <p v-if="file.problem?.error === 'NOT_TEXT'" class="muted">{{ t('notText') }}</p>
  <AsyncView v-else v-slot="{ data }" :query="file">
    <CodeView :code="data.content" :language="path.split('.').at(-1)?.toLowerCase() ?? ''" />
  </AsyncView>
</template>
