<script setup lang="ts">
import type { Provider } from '@skillhub/contract';
import { computed } from 'vue';
import { common } from '../../shared/messages';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';
import PresetPicker from './PresetPicker.vue';
import { useProviderForm } from './useProviderForm';

const { provider, makeDefault } = defineProps<{ provider?: Provider; makeDefault?: boolean }>();
const emit = defineEmits<{ saved: [] }>();

const { form, needsKeyAgain, test, save } = useProviderForm(provider, makeDefault);
const keyHint = computed(() => {
  if (needsKeyAgain.value) return t('keyAgain');
  return t(provider?.hasKey ? 'keyKept' : 'keyOptional');
});

async function submit() {
  test.reset();
  if (await save.run()) emit('saved');
}

function runTest({ currentTarget }: MouseEvent) {
  save.reset();
  test.reset();
  if (currentTarget instanceof HTMLButtonElement && currentTarget.form?.reportValidity()) void test.run();
}
</script>

<template>
  <el-form label-position="top" @submit.prevent="submit">
    <PresetPicker v-if="!provider" :base-url="form.baseUrl" @pick="Object.assign(form, $event, { apiKey: '' })" />
    <div class="pair">
      <el-form-item :label="common('name')"
        ><el-input v-model="form.name" maxlength="100" :placeholder="form.model"
      /></el-form-item>
      <el-form-item :label="t('kind')">
        <el-select v-model="form.kind">
          <el-option value="openai" :label="t('openai')" />
          <el-option value="anthropic" label="Anthropic" />
        </el-select>
      </el-form-item>
    </div>
    <el-form-item :label="t('baseUrl')">
      <el-input v-model="form.baseUrl" type="url" placeholder="https://llm.example.com/v1" required />
    </el-form-item>
    <el-form-item :label="t('model')">
      <el-input v-model="form.model" maxlength="200" autocapitalize="off" spellcheck="false" required />
      <p class="muted small">{{ t('modelHint') }}</p>
    </el-form-item>
    <el-form-item :label="t('context')">
      <el-input v-model="form.contextTokens" :placeholder="t('contextAuto')" />
      <p class="muted small">{{ t('contextHint') }}</p>
    </el-form-item>
    <el-form-item :label="t('key')">
      <el-input
        v-model="form.apiKey"
        type="password"
        autocomplete="new-password"
        :placeholder="keyHint"
        :disabled="form.dropKey"
        show-password
      />
    </el-form-item>
    <div class="stack">
      <label v-if="provider?.hasKey" class="row"
        ><input v-model="form.dropKey" type="checkbox" />{{ t('dropKey') }}</label
      >
      <label v-if="!makeDefault" class="row"
        ><input v-model="form.isDefault" type="checkbox" />{{ t('makeDefault') }}</label
      >
      <ProblemNote :problem="save.problem ?? test.problem" />
      <NoteBox
        v-if="test.data"
        tone="good"
        role="status"
        :headline="t('works', { n: test.data.milliseconds })"
        :detail="test.data.text"
      />
      <div class="actions row">
        <el-button :loading="test.pending" @click="runTest">{{ t('test') }}</el-button>
        <el-button type="primary" native-type="submit" :loading="save.pending">{{ common('save') }}</el-button>
      </div>
    </div>
  </el-form>
</template>

<style scoped>
.actions {
  justify-content: flex-end;
}
</style>
