<script setup lang="ts">
import type { AppMatrix } from '@skillhub/contract';
import { computed } from 'vue';
import { skillPage } from '../../shared/pages';
import { can } from '../../shared/session';
import DiagnosticList from '../../shared/ui/DiagnosticList.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';
import type { MatrixEditor } from './useMatrix';

const { matrix, editor } = defineProps<{ matrix: AppMatrix; editor: MatrixEditor }>();

/** Where the profile is mended: in the editor if the fault is in its file. */
const remedy = computed(() => {
  const { id = 0, diagnostics = [] } = matrix.profile ?? {};
  const file = diagnostics[0]?.file;
  if (!file || !can('admin')) return { label: t('openSkill'), to: skillPage(id) };
  const { path, query } = skillPage(id, { dialog: 'edit' });
  return { label: t('openEditor'), to: { path, query: { ...query, file } } };
});
</script>

<template>
  <NoteBox v-if="editor.overtaken.value" tone="warn" role="alert" :headline="t('overtaken')" :fix="t('overtakenText')">
    <el-button size="small" @click="editor.rebase">{{ t('keepMine') }}</el-button>
  </NoteBox>
  <ProblemNote v-else :problem="editor.save.problem" />
  <template v-if="matrix.profile">
    <NoteBox
      v-if="matrix.profile.fault"
      tone="bad"
      :headline="t(`fault-${matrix.profile.fault}`)"
      :fix="t('faultText')"
    />
    <DiagnosticList :diagnostics="matrix.profile.diagnostics" />
    <p v-if="matrix.profile.fault || matrix.profile.diagnostics.length > 0">
      <RouterLink :to="remedy.to" class="link">{{ remedy.label }}</RouterLink>
    </p>
  </template>
</template>
