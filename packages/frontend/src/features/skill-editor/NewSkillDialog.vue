<script setup lang="ts">
import { LIMITS } from '@skillhub/contract/limits';
import { computed, reactive } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { common } from '../../shared/messages';
import { useRescue } from '../../shared/rescue';
import AppDialog from '../../shared/ui/AppDialog.vue';
import { vFocus } from '../../shared/ui/focus';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { useUnsavedGuard } from '../../shared/unsaved';
import { useOutcomeToast } from '../library/useOutcomeToast';
import { t } from './messages';

const emit = defineEmits<{ close: []; created: [id: number] }>();

const form = reactive({ name: '', description: '', instructions: '' });

const create = useAsync(() => {
  const name = form.name.trim();
  // A JSON string is a YAML string, so no colon, hash or digit can change its meaning.
  const frontmatter = `name: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(form.description.trim())}`;
  return post('/admin/netaclaw/skill/create', {
    name,
    content: `---\n${frontmatter}\n---\n\n${form.instructions.trimEnd()}\n`,
  });
});

const announce = useOutcomeToast();

async function submit() {
  const saved = await create.run();
  if (!saved) return;
  announce(saved, common('saved'));
  emit('created', saved.id);
}

const dirty = computed(() => !create.data && Object.values(form).some(Boolean));
useUnsavedGuard(dirty, 'dialog');
Object.assign(
  form,
  useRescue('skill/new', dirty, () => form),
);
</script>

<template>
  <AppDialog :title="t('newTitle')" :width="680" @close="emit('close')">
    <el-form id="new-skill" v-focus label-position="top" @submit.prevent="submit">
      <el-form-item :label="common('name')">
        <el-input v-model="form.name" placeholder="release-notes" :maxlength="LIMITS.nameChars" required />
        <p class="muted small">{{ t('nameHint') }}</p>
      </el-form-item>
      <el-form-item :label="common('description')">
        <el-input v-model="form.description" type="textarea" :rows="2" required />
        <p class="muted small">{{ t('descriptionHint') }}</p>
      </el-form-item>
      <el-form-item :label="t('instructions')">
        <el-input v-model="form.instructions" class="mono" type="textarea" :rows="10" required />
        <p class="muted small">{{ t('instructionsHint') }}</p>
      </el-form-item>
    </el-form>
    <ProblemNote :problem="create.problem" />
    <template #footer>
      <el-button @click="emit('close')">{{ common('cancel') }}</el-button>
      <el-button type="primary" native-type="submit" form="new-skill" :loading="create.pending">{{
        t('create')
      }}</el-button>
    </template>
  </AppDialog>
</template>
