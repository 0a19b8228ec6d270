<script setup lang="ts">
import { useId } from 'vue';
import { useAsync } from '../../shared/async';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import { vFocus } from '../../shared/ui/focus';
import InstallProblem from '../install/InstallProblem.vue';
import { t as install } from '../install/messages';
import { subscribe, subscribeForm as form } from './actions';
import { t } from './messages';

const emit = defineEmits<{ close: []; subscribed: [] }>();
const id = useId();
const hasOptions = Boolean(form.branch || form.version || form.isSite);

const saving = useAsync(async () => {
  const { url, branch, version, isSite } = form;
  await subscribe(isSite ? { url, kind: 'well-known' } : { url, branch, version });
  Object.assign(form, { url: '', branch: '', version: '', isSite: false });
  emit('subscribed');
});
</script>

<template>
  <AppDialog :title="t('add')" @close="emit('close')">
    <el-form :id="id" v-focus class="stack" label-position="top" @submit.prevent="saving.pending || saving.run()">
      <el-form-item :label="t('address')">
        <el-input v-model="form.url" placeholder="owner/repo" inputmode="url" spellcheck="false" required />
        <p class="muted small">{{ t('addressHint') }}</p>
      </el-form-item>
      <details :open="hasOptions">
        <summary class="muted">{{ t('options') }}</summary>
        <label class="site row"><input v-model="form.isSite" type="checkbox" />{{ t('isSite') }}</label>
        <div v-if="!form.isSite" class="pair">
          <el-form-item :label="install('branch')"><el-input v-model="form.branch" /></el-form-item>
          <el-form-item :label="install('version')"><el-input v-model="form.version" /></el-form-item>
        </div>
      </details>
      <InstallProblem :problem="saving.problem" />
    </el-form>
    <template #footer>
      <el-button @click="emit('close')">{{ common('cancel') }}</el-button>
      <el-button type="primary" native-type="submit" :form="id" :loading="saving.pending">{{
        t('subscribe')
      }}</el-button>
    </template>
  </AppDialog>
</template>

<style scoped>
.el-form-item {
  margin: 0;
}
.site {
  margin: 10px 0;
}
</style>
