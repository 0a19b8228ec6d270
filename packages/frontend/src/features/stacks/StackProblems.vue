<script setup lang="ts">
import type { StackInfo } from '@skillhub/contract';
import { post } from '../../shared/api/http';
import { attempt } from '../../shared/feedback';
import { skillPage } from '../../shared/pages';
import { can } from '../../shared/session';
import GateProblems from '../../shared/ui/GateProblems.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import { useLibrary } from '../library/useLibrary';
import { t } from './messages';

const { stack } = defineProps<{ stack: StackInfo }>();

const { byName } = useLibrary();
const idOf = (name: string) => byName.value.get(name)?.id ?? 0;
const confirm = (skill: string) => attempt(() => post('/admin/netaclaw/stack/confirm', { id: stack.id, skill }));
</script>

<template>
  <NoteBox v-if="stack.problems.length > 0" tone="warn" :headline="t('problems')">
    <GateProblems v-slot="{ problem: { name, code } }" :problems="stack.problems">
      <RouterLink v-if="idOf(name)" class="link small" :to="skillPage(idOf(name))">{{ t('open') }}</RouterLink>
      <el-button v-if="code === 'unconfirmed' && can('admin')" size="small" @click="confirm(name)">
        {{ t('confirm') }}
      </el-button>
    </GateProblems>
  </NoteBox>
</template>
