<script setup lang="ts">
import type { SkillDetail } from '@skillhub/contract';
import MarkdownView from '../../shared/markdown/MarkdownView.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import DiagnosticList from '../../shared/ui/DiagnosticList.vue';
import { t } from './messages';
import { useSkillText } from './useSkillText';

const { skill } = defineProps<{ skill: SkillDetail }>();
defineEmits<{ open: [path: string] }>();

const body = useSkillText(() => skill);
</script>

<template>
  <DiagnosticList
    :diagnostics="skill.diagnostics.filter(({ severity, code }) => severity === 'error' || code === 'NEEDS_SETUP')"
  />
  <AsyncView v-slot="{ data }" :query="body">
    <MarkdownView v-if="data.trim()" :text="data" :path="skill.entry" @open="$emit('open', $event)" />
    <p v-else class="muted">{{ t('noInstructions') }}</p>
  </AsyncView>
</template>
