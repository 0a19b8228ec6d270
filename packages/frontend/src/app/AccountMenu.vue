<script setup lang="ts">
import type { User } from '@skillhub/contract';
import { nextTick } from 'vue';
import { useRouter } from 'vue-router';
import { post } from '../shared/api/http';
import { attempt } from '../shared/feedback';
import { common } from '../shared/messages';
import { PAGES } from '../shared/pages';
import { forgetRescued } from '../shared/rescue';
import { token } from '../shared/session';
import { confirmLeaving } from '../shared/unsaved';
import { t } from './messages';

defineProps<{ user: User }>();

const router = useRouter();

async function logOut(everywhere: boolean) {
  if (!(await confirmLeaving())) return;
  const revoked = await attempt(() => post('/admin/base/comm/logout', { everywhere }));
  // This browser can always forget its token, but must not pretend that the others did.
  if (!revoked && everywhere) return;
  token.value = '';
  await nextTick();
  forgetRescued();
  // With no page to go back to: the next user's pages are not this one's.
  await router.replace(PAGES.login);
}
</script>

<template>
  <el-dropdown trigger="click" :persistent="false" placement="top-start" class="grow">
    <button class="account row" :aria-label="t('account')">
      <span class="avatar">{{ [...user.username][0]?.toUpperCase() }}</span>
      <span class="grow">
        <strong class="clip">{{ user.username }}</strong>
        <span class="muted small clip">{{ common(user.role) }}</span>
      </span>
    </button>
    <template #dropdown>
      <el-dropdown-menu>
        <el-dropdown-item @click="router.push(PAGES.account)">{{ t('passwordAndTokens') }}</el-dropdown-item>
        <el-dropdown-item divided @click="logOut(false)">{{ t('logOut') }}</el-dropdown-item>
        <el-dropdown-item @click="logOut(true)">{{ t('logOutEverywhere') }}</el-dropdown-item>
      </el-dropdown-menu>
    </template>
  </el-dropdown>
</template>

<style scoped>
.account {
  width: 100%;
  padding: 5px 6px;
  border-radius: var(--radius);
  line-height: 1.25;
}
.account:hover {
  background: var(--hover);
}
.clip {
  display: block;
}
.avatar {
  display: grid;
  flex: none;
  place-items: center;
  width: 26px;
  height: 26px;
  border-radius: 50%;
  background: var(--ink);
  color: var(--canvas);
  font-size: 12px;
  font-weight: 600;
}
</style>
