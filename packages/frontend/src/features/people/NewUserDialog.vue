<script setup lang="ts">
import type { NewUser } from '@skillhub/contract';
import { reactive } from 'vue';
import { post } from '../../shared/api/http';
import { common } from '../../shared/messages';
import FormDialog from '../../shared/ui/FormDialog.vue';
import NewPasswordField from '../../shared/ui/NewPasswordField.vue';
import RolePicker from '../../shared/ui/RolePicker.vue';
import { t } from './messages';

const form = reactive<NewUser>({ username: '', password: '', role: 'member' });
const save = () => post('/admin/base/sys/user/add', form);
</script>

<template>
  <FormDialog :title="t('addUser')" :action="common('add')" :save="save">
    <el-form-item :label="common('username')">
      <el-input v-model="form.username" maxlength="100" autocapitalize="off" required />
    </el-form-item>
    <NewPasswordField v-model="form.password" />
    <RolePicker v-model="form.role" />
  </FormDialog>
</template>
