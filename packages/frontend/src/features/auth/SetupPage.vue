<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { common } from '../../shared/messages';
import { PAGES } from '../../shared/pages';
import { token } from '../../shared/session';
import { vFocus } from '../../shared/ui/focus';
import NewPasswordField from '../../shared/ui/NewPasswordField.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import AuthCard from './AuthCard.vue';
import { t } from './messages';
import RepeatPasswordField from './RepeatPasswordField.vue';

const route = useRoute();
const router = useRouter();
const setupToken = computed(() => new URLSearchParams(route.hash.slice(1)).get('token') ?? '');
const password = ref('');

const setup = useAsync(async () => {
  const reply = await post('/admin/base/open/setup', { setupToken: setupToken.value, password: password.value });
  token.value = reply.token;
  await router.replace('/');
});
</script>

<template>
  <AuthCard :title="t('setupTitle')">
    <NoteBox v-if="!setupToken" tone="warn" :headline="t('noToken')" :fix="t('openLink')" />
    <el-form v-else label-position="top" @submit.prevent="setup.run()">
      <el-form-item :label="common('username')">
        <el-input model-value="admin" autocomplete="username" readonly />
      </el-form-item>
      <NewPasswordField v-model="password" v-focus />
      <RepeatPasswordField :password="password" />
      <ProblemNote :problem="setup.problem">
        <RouterLink :to="PAGES.login" class="link">{{ t('toLogin') }}</RouterLink>
      </ProblemNote>
      <el-button type="primary" native-type="submit" :loading="setup.pending">{{ t('start') }}</el-button>
    </el-form>
  </AuthCard>
</template>
