<script setup lang="ts">
import type { Account } from '@skillhub/contract';
import { ref } from 'vue';
import { post } from '../../shared/api/http';
import { toast } from '../../shared/feedback';
import { common } from '../../shared/messages';
import FormDialog from '../../shared/ui/FormDialog.vue';
import NewPasswordField from '../../shared/ui/NewPasswordField.vue';
import { t } from './messages';

const { account } = defineProps<{ account: Account }>();
const password = ref('');

async function save() {
  await post('/admin/base/sys/user/password', { id: account.id, password: password.value });
  toast(t('passwordSet', { name: account.username }));
}
</script>

<template>
  <FormDialog :title="t('passwordOf', { name: account.username })" :action="common('save')" :save="save">
    <NewPasswordField v-model="password" />
    <p class="muted">{{ t('setPasswordText') }}</p>
  </FormDialog>
</template>
