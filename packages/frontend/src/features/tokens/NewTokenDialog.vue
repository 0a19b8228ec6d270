<script setup lang="ts">
import type { Role } from '@skillhub/contract';
import { ref } from 'vue';
import { post } from '../../shared/api/http';
import { common } from '../../shared/messages';
import { user } from '../../shared/session';
import FormDialog from '../../shared/ui/FormDialog.vue';
import RolePicker from '../../shared/ui/RolePicker.vue';
import { t } from './messages';

const emit = defineEmits<{ made: [made: { id: number; token: string }] }>();

const DAY_MILLISECONDS = 24 * 3600 * 1000;
const name = ref('');
const role = ref<Role>(user.value?.role ?? 'member');
const days = ref(90);

async function save() {
  const expiresAt = days.value ? new Date(Date.now() + days.value * DAY_MILLISECONDS).toISOString() : undefined;
  emit('made', await post('/admin/base/comm/token/add', { name: name.value, role: role.value, expiresAt }));
}
</script>

<template>
  <FormDialog :title="t('add')" :action="t('create')" :save="save">
    <el-form-item :label="common('name')">
      <el-input v-model="name" maxlength="100" :placeholder="t('namePlaceholder')" required />
    </el-form-item>
    <el-form-item :label="t('lifetime')">
      <el-select v-model="days">
        <el-option v-for="n in [7, 30, 90, 365, 0]" :key="n" :value="n" :label="n ? t('days', { n }) : t('never')" />
      </el-select>
    </el-form-item>
    <RolePicker v-model="role" />
  </FormDialog>
</template>
