<script setup lang="ts">
import type { GitConnection } from '@skillhub/contract';
import CopyButton from '../../shared/ui/CopyButton.vue';
import { t } from './messages';
import type { ConnectionDraft } from './useConnectionForm';

defineProps<{ stored: GitConnection | undefined }>();
const draft = defineModel<ConnectionDraft>({ required: true });
</script>

<template>
  <el-form-item :label="t('sshAddress')">
    <el-input
      v-model="draft.sshAddress"
      placeholder="git@git.corp.example:22"
      autocapitalize="off"
      spellcheck="false"
    />
  </el-form-item>
  <div class="keys stack tight">
    <template v-if="stored?.publicKey">
      <strong>{{ t('publicKey') }}</strong>
      <div class="key panel row">
        <code class="grow breaks small">{{ stored.publicKey }}</code>
        <CopyButton :text="stored.publicKey" />
      </div>
      <p class="muted small">{{ t('publicKeyHint') }}</p>
    </template>
    <p v-else-if="!draft.privateKey" class="muted small">{{ t('generates') }}</p>
    <p v-if="stored?.hostKey && stored.hostKey === draft.hostKey" class="row wrap small">
      <span class="muted">{{ t('pinned') }}</span>
      <code class="breaks">{{ stored.hostKeyFingerprint }}</code>
      <button type="button" class="link" @click="draft.hostKey = ''">{{ t('forget') }}</button>
    </p>
    <p v-else-if="!draft.hostKey" class="muted small">{{ t('unpinned') }}</p>
  </div>
  <details>
    <summary class="muted">{{ t('ownKeys') }}</summary>
    <el-form-item :label="t('privateKey')">
      <el-input
        v-model="draft.privateKey"
        type="textarea"
        :rows="3"
        :placeholder="stored?.publicKey ? t('kept') : ''"
        autocomplete="off"
        spellcheck="false"
      />
    </el-form-item>
    <el-form-item :label="t('hostKey')">
      <el-input v-model="draft.hostKey" placeholder="ssh-ed25519 AAAA…" spellcheck="false" />
    </el-form-item>
  </details>
</template>

<style scoped>
.keys,
summary {
  margin-bottom: 12px;
}
.key {
  padding: 6px 6px 6px 12px;
}
</style>
