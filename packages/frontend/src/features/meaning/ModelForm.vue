<script setup lang="ts">
import type { MeaningStatus } from '@skillhub/contract';
import { EMBEDDING_MODELS } from '@skillhub/contract/embedding-models';
import { watch } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';
import { KINDS, useModelForm } from './useModelForm';

const { status } = defineProps<{ status: MeaningStatus }>();
const emit = defineEmits<{ saved: [] }>();

const { form, keepsKey, request, isOn } = useModelForm(() => status);
const save = useAsync(async () => {
  await post('/admin/netaclaw/meaning/on', request.value);
  form.apiKey = '';
  emit('saved');
});
watch(() => form.kind, save.reset);
</script>

<template>
  <el-form class="stack" label-position="top" @submit.prevent="save.pending || save.run()">
    <div class="panel divided" role="radiogroup" :aria-label="t('model')">
      <label v-for="kind in KINDS" :key="kind" class="row">
        <input v-model="form.kind" type="radio" name="kind" :value="kind" />
        <span class="grow breaks">
          <strong>{{ t(kind) }}</strong>
          <br />
          <span class="muted small">
            {{ kind === 'other' || kind === 'endpoint' ? t(`${kind}Text`) : t('preset', EMBEDDING_MODELS[kind]) }}
          </span>
        </span>
      </label>
    </div>
    <el-form-item v-if="form.kind === 'other'" :label="t('idOrFolder')">
      <el-input v-model="form.other" placeholder="owner/name" autocapitalize="off" spellcheck="false" required />
    </el-form-item>
    <template v-if="form.kind === 'endpoint'">
      <el-form-item :label="t('url')">
        <el-input v-model="form.url" type="url" placeholder="https://llm.example.com/v1" required />
      </el-form-item>
      <el-form-item :label="t('modelName')">
        <el-input v-model="form.name" autocapitalize="off" spellcheck="false" required />
      </el-form-item>
      <el-form-item :label="t('key')">
        <el-input
          v-model="form.apiKey"
          type="password"
          autocomplete="new-password"
          :placeholder="t(keepsKey ? 'keyKept' : 'keyOptional')"
          show-password
        />
      </el-form-item>
    </template>
    <ProblemNote :problem="save.problem" />
    <div class="row wrap">
      <el-button type="primary" native-type="submit" :loading="save.pending" :disabled="isOn">
        {{ t(status.model ? 'change' : 'turnOn') }}
      </el-button>
      <span v-if="!status.model && form.kind !== 'endpoint'" class="muted small">{{ t('runtime') }}</span>
    </div>
  </el-form>
</template>

<style scoped>
.el-form-item {
  margin-bottom: 0;
}
</style>
