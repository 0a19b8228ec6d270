<script setup lang="ts">
import type { Account } from '@skillhub/contract';
import { ref } from 'vue';
import { post } from '../../shared/api/http';
import { common } from '../../shared/messages';
import FormDialog from '../../shared/ui/FormDialog.vue';
import RolePicker from '../../shared/ui/RolePicker.vue';
import { t } from './messages';

const { account } = defineProps<{ account: Account }>();

const role = ref(account.role);
const save = () => post('/admin/base/sys/user/update', { id: account.id, role: role.value });
</script>

<template>
  <FormDialog :title="t('roleOf', { name: account.username })" :action="common('save')" :save="save">
    <RolePicker v-model="role" />
  </FormDialog>
</template>
