<script setup lang="ts">
import type { NewUser, Role } from '@skillhub/contract';
import { reactive } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import { vFocus } from '../../shared/ui/focus';
import NewPasswordField from '../../shared/ui/NewPasswordField.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';

const emit = defineEmits<{ close: []; added: [] }>();

const ROLES: Role[] = ['member', 'operator', 'admin'];
const form = reactive<NewUser>({ username: '', password: '', role: 'member' });

const add = useAsync(async () => {
  await post('/admin/base/sys/user/add', { ...form, username: form.username.trim() });
  emit('added');
  emit('close');
});
</script>

<template>
  <AppDialog :title="t('addUser')" :width="480" @close="emit('close')">
    <el-form id="new-user" v-focus label-position="top" @submit.prevent="add.run()">
      <el-form-item :label="common('username')">
        <el-input v-model="form.username" maxlength="100" autocapitalize="off" required />
      </el-form-item>
      <NewPasswordField v-model="form.password" />
      <div class="stack">
        <div class="panel divided" role="radiogroup" :aria-label="t('role')">
          <label v-for="role in ROLES" :key="role" class="row">
            <input v-model="form.role" type="radio" name="role" :value="role" />
            <span
              ><strong>{{ common(role) }}</strong
              ><br /><span class="muted small">{{ t(`${role}Text`) }}</span></span
            >
          </label>
        </div>
        <ProblemNote :problem="add.problem" />
      </div>
    </el-form>
    <template #footer>
      <el-button @click="emit('close')">{{ common('cancel') }}</el-button>
      <el-button type="primary" native-type="submit" form="new-user" :loading="add.pending">{{
        common('add')
      }}</el-button>
    </template>
  </AppDialog>
</template>
