<script setup lang="ts">
import type { GitHubForm, GitHubSettings } from '@skillhub/contract';
import { ref } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { toast } from '../../shared/feedback';
import { common } from '../../shared/messages';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';

const { settings } = defineProps<{ settings: GitHubSettings }>();
const emit = defineEmits<{ saved: [] }>();
const [server, token] = [ref(settings.server), ref('')];

const saving = useAsync(async (form: GitHubForm) => {
  await post('/admin/netaclaw/outside/github', form);
  token.value = '';
  toast(common('saved'));
  emit('saved');
});
</script>

<template>
  <el-form
    class="stack"
    label-position="top"
    @submit.prevent="saving.run({ enabled: true, server, token: token || undefined })"
  >
    <details>
      <summary class="muted">{{ t('githubSettings') }}</summary>
      <el-form-item class="first" :label="t('token')">
        <el-input
          v-model="token"
          type="password"
          autocomplete="off"
          :placeholder="settings.hasToken ? t('tokenKept') : ''"
        />
        <p class="muted small">{{ t('tokenHint') }}</p>
      </el-form-item>
      <el-form-item :label="t('server')"><el-input v-model="server" inputmode="url" /></el-form-item>
      <div v-if="settings.enabled" class="row wrap">
        <el-button native-type="submit">{{ common('save') }}</el-button>
        <el-button v-if="settings.hasToken" @click="saving.run({ enabled: true, token: '' })">{{
          t('tokenRemove')
        }}</el-button>
      </div>
    </details>
    <ProblemNote :problem="saving.problem" />
    <div class="row switch">
      <el-button v-if="settings.enabled" @click="saving.run({ enabled: false })">{{ t('turnOff') }}</el-button>
      <el-button v-else type="primary" native-type="submit" :loading="saving.pending">{{ t('turnOn') }}</el-button>
    </div>
  </el-form>
</template>

<style scoped>
.first {
  margin-top: 10px;
}
.switch {
  justify-content: end;
}
</style>
