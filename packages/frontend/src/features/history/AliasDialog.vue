<script setup lang="ts">
import type { TrashedSkill } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { ref } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import { vFocus } from '../../shared/ui/focus';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';

const { skill } = defineProps<{ skill: TrashedSkill }>();
const emit = defineEmits<{ close: []; restored: [name: string] }>();

const alias = ref(`${skill.name}-2`);
const restore = useAsync(async (name: string) => {
  await post('/admin/netaclaw/skill/restore', { id: skill.id, alias: name });
  emit('restored', name);
});
</script>

<template>
  <AppDialog :title="t('taken', { name: skill.name })" :width="440" @close="emit('close')">
    <el-form id="alias" v-focus label-position="top" @submit.prevent="restore.run(alias.trim())">
      <el-form-item :label="t('alias')"
        ><el-input v-model="alias" :maxlength="LIMITS.nameChars" required
      /></el-form-item>
    </el-form>
    <ProblemNote :problem="restore.problem" />
    <template #footer>
      <el-button @click="emit('close')">{{ common('cancel') }}</el-button>
      <el-button type="primary" native-type="submit" form="alias" :loading="restore.pending">{{
        t('restore')
      }}</el-button>
    </template>
  </AppDialog>
</template>
