<script setup lang="ts">
import type { Account } from '@skillhub/contract';
import { Ellipsis } from 'lucide-vue-next';
import { shallowRef } from 'vue';
import { post } from '../../shared/api/http';
import { attempt, confirmDanger } from '../../shared/feedback';
import { common } from '../../shared/messages';
import { user } from '../../shared/session';
import IconButton from '../../shared/ui/IconButton.vue';
import { t } from './messages';
import RoleDialog from './RoleDialog.vue';
import SetPasswordDialog from './SetPasswordDialog.vue';

const { account } = defineProps<{ account: Account }>();
const emit = defineEmits<{ changed: [] }>();

const DIALOGS = { role: RoleDialog, password: SetPasswordDialog };
const open = shallowRef<keyof typeof DIALOGS>();

const confirmed = (step: 'disable' | 'remove', action: string) =>
  confirmDanger({ title: t(`${step}Title`, { name: account.username }), text: t(`${step}Text`), action });

async function setDisabled(disabled: boolean) {
  if (disabled && !(await confirmed('disable', t('disable')))) return;
  await attempt(() => post('/admin/base/sys/user/update', { id: account.id, disabled }));
  finish();
}

async function remove() {
  if (!(await confirmed('remove', common('remove')))) return;
  await attempt(() => post('/admin/base/sys/user/delete', { id: account.id }));
  finish();
}

function finish() {
  open.value = undefined;
  emit('changed');
}
</script>

<template>
  <el-dropdown trigger="click" :persistent="false" placement="bottom-end">
    <IconButton :icon="Ellipsis" :label="t('manage', { name: account.username })" />
    <template #dropdown>
      <el-dropdown-menu>
        <el-dropdown-item @click="open = 'role'">{{ t('changeRole') }}</el-dropdown-item>
        <el-dropdown-item v-if="account.id !== user?.id" @click="open = 'password'">{{
          t('setPassword')
        }}</el-dropdown-item>
        <el-dropdown-item divided @click="setDisabled(!account.disabled)">
          {{ t(account.disabled ? 'enable' : 'disable') }}
        </el-dropdown-item>
        <el-dropdown-item @click="remove">{{ common('remove') }}</el-dropdown-item>
      </el-dropdown-menu>
    </template>
  </el-dropdown>
  <component :is="DIALOGS[open]" v-if="open" :account="account" @close="finish" />
</template>
