<script setup lang="ts">
import { ref } from 'vue';
import { get } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { common } from '../../shared/messages';
import { vFocus } from '../../shared/ui/focus';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import AuthCard from './AuthCard.vue';
import { t } from './messages';
import { useLogin } from './useLogin';

const username = ref('');
const password = ref('');
const status = useQuery(() => get('/admin/base/open/status', {}));
const login = useLogin();
</script>

<template>
  <AuthCard :title="t('logIn')">
    <NoteBox v-if="status.data?.needsSetup" tone="info" :headline="t('needsSetup')" :fix="t('openLink')" />
    <el-form v-else v-focus label-position="top" @submit.prevent="login.run(username.trim(), password)">
      <el-form-item :label="common('username')">
        <el-input v-model="username" autocomplete="username" autocapitalize="off" required />
      </el-form-item>
      <el-form-item :label="common('password')">
        <el-input v-model="password" type="password" autocomplete="current-password" required show-password />
      </el-form-item>
      <ProblemNote :problem="login.problem" />
      <el-button type="primary" native-type="submit" :loading="login.pending">{{ t('logIn') }}</el-button>
    </el-form>
  </AuthCard>
</template>
