<script setup lang="ts">
import { reactive } from 'vue';
import { post } from '../../shared/api/http';
import { toast } from '../../shared/feedback';
import { common } from '../../shared/messages';
import { user } from '../../shared/session';
import FormDialog from '../../shared/ui/FormDialog.vue';
import NewPasswordField from '../../shared/ui/NewPasswordField.vue';
import RepeatPasswordField from '../auth/RepeatPasswordField.vue';
import { t } from './messages';

const form = reactive({ current: '', password: '' });

async function save() {
  await post('/admin/base/comm/password', form);
  toast(t('passwordChanged'));
}
</script>

<template>
  <FormDialog :title="t('changePassword')" :action="common('save')" :save="save">
    <el-form-item :label="t('current')">
      <el-input v-model="form.current" type="password" autocomplete="current-password" required show-password />
    </el-form-item>
    <NewPasswordField v-model="form.password" :label="t('new')" />
    <RepeatPasswordField :password="form.password" />
    <!-- Tells a password manager whose password this is. -->
    <input :value="user?.username" autocomplete="username" hidden readonly />
  </FormDialog>
</template>
