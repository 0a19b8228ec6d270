<script setup lang="ts">
import type { GitConnection } from '@skillhub/contract';
import { computed, ref } from 'vue';
import { common } from '../../shared/messages';
import { installPage } from '../../shared/pages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { reachedBy, t } from './messages';
import SshFields from './SshFields.vue';
import { useConnectionForm } from './useConnectionForm';

/** `repository` is the one whose install failed, if that is what led here. */
const { scope, existing, repository, refresh } = defineProps<{
  scope: string;
  existing?: GitConnection;
  repository: string;
  refresh: () => Promise<GitConnection[] | undefined>;
}>();
const emit = defineEmits<{ close: [] }>();

const CREDENTIALS = ['none', 'token', 'ssh'] as const;
const { stored, draft, submit } = useConnectionForm(scope, refresh, existing);
const testUrl = ref(repository);
const hasToken = computed(() => stored.value?.credential === 'token');
const hasNetwork = Boolean(draft.proxy || draft.mirror || draft.ca);
const result = computed(() => submit.data?.test);

async function send({ submitter }: SubmitEvent) {
  const [testing, keyBefore] = [submitter?.id === 'connection-test', stored.value?.publicKey ?? ''];
  submit.reset();
  const done = await submit.run(testing ? testUrl.value.trim() : undefined);
  // A new public key has yet to be copied.
  if (done && !testing && [keyBefore, ''].includes(stored.value?.publicKey ?? '')) emit('close');
}
</script>

<template>
  <AppDialog :title="t('dialog')" :width="600" :locked="submit.pending" @close="emit('close')">
    <el-form id="connection" label-position="top" @submit.prevent="send">
      <el-form-item :label="t('scope')">
        <el-input
          v-model="draft.scope"
          placeholder="https://git.corp.example/team"
          inputmode="url"
          :disabled="Boolean(stored)"
          required
        />
        <p v-if="!stored" class="muted small">{{ t('scopeHint') }}</p>
      </el-form-item>
      <el-form-item :label="t('credential')">
        <el-segmented v-model="draft.credential" :options="CREDENTIALS.map((value) => ({ value, label: t(value) }))" />
      </el-form-item>
      <template v-if="draft.credential === 'token'">
        <el-form-item :label="t('token')">
          <el-input
            v-model="draft.token"
            type="password"
            autocomplete="new-password"
            :placeholder="hasToken ? t('kept') : ''"
            :required="!hasToken"
          />
          <p class="muted small">{{ t(draft.scope.startsWith('http:') ? 'plainHttp' : 'tokenHint') }}</p>
        </el-form-item>
        <el-form-item :label="t('username')"><el-input v-model="draft.username" autocomplete="off" /></el-form-item>
      </template>
      <SshFields v-if="draft.credential === 'ssh'" :model-value="draft" :stored="stored" />
      <details :open="hasNetwork">
        <summary class="muted">{{ t('network') }}</summary>
        <el-form-item :label="t('proxy')">
          <el-input v-model="draft.proxy" placeholder="http://proxy.corp.example:3128" autocomplete="off" />
          <p class="muted small">{{ t('proxyHint') }}</p>
        </el-form-item>
        <el-form-item :label="t('mirror')">
          <el-input v-model="draft.mirror" placeholder="https://mirror.corp.example/github" inputmode="url" />
          <p class="muted small">{{ t('mirrorHint') }}</p>
        </el-form-item>
        <el-form-item :label="t('ca')">
          <el-input
            v-model="draft.ca"
            type="textarea"
            :rows="3"
            placeholder="-----BEGIN CERTIFICATE-----"
            spellcheck="false"
          />
        </el-form-item>
      </details>
      <el-form-item :label="t('testUrl')">
        <el-input v-model="testUrl" placeholder="https://git.corp.example/team/skills" inputmode="url" />
      </el-form-item>
    </el-form>

    <template #footer>
      <div class="grow stack">
        <ProblemNote :problem="submit.problem" />
        <NoteBox
          v-if="result"
          tone="good"
          role="status"
          :headline="reachedBy(result.via)"
          :fix="t('branches', { repository: result.repository, n: result.branches })"
        >
          <RouterLink v-if="repository" :to="installPage" class="link">{{ t('backToInstall') }}</RouterLink>
        </NoteBox>
        <div class="actions row">
          <el-button type="primary" native-type="submit" form="connection" :loading="submit.pending">{{
            common('save')
          }}</el-button>
          <el-button
            id="connection-test"
            native-type="submit"
            form="connection"
            :disabled="submit.pending || !testUrl.trim()"
            >{{ t('test') }}</el-button
          >
        </div>
      </div>
    </template>
  </AppDialog>
</template>

<style scoped>
summary {
  margin-bottom: 12px;
}
.stack {
  text-align: start;
}
/* Enter presses the first submit button, so Save comes first and is drawn last. */
.actions {
  flex-direction: row-reverse;
}
</style>
