<script setup lang="ts">
import type { SkillDetail } from '@skillhub/contract';
import { refDebounced } from '@vueuse/core';
import { ref } from 'vue';
import { toast } from '../../shared/feedback';
import { withoutFrontmatter } from '../../shared/markdown/frontmatter';
import MarkdownView from '../../shared/markdown/MarkdownView.vue';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { vFocus } from '../../shared/ui/focus';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { useUnsavedGuard } from '../../shared/unsaved';
import { t } from './messages';
import { useSkillEdit } from './useSkillEdit';

const { skill } = defineProps<{ skill: SkillDetail }>();
const emit = defineEmits<{ close: [] }>();

const { text, base, theirs, write, dirty, save } = useSkillEdit(() => skill);
const previewed = refDebounced(text, 150);
const phonePreview = ref(false);

async function submit() {
  if (!(await save())) return;
  toast(common('saved'));
  emit('close');
}

useUnsavedGuard(dirty, 'dialog');
</script>

<template>
  <AppDialog :title="t('editTitle', { name: skill.name })" :width="1120" @close="emit('close')">
    <div class="editor stack">
      <ProblemNote :problem="theirs.problem ?? write.problem" />
      <AsyncView :query="base">
        <div class="panes pair grow">
          <div v-focus class="fill" :class="{ 'wide-only': phonePreview }">
            <textarea v-model="text" class="verbatim mono grow" :aria-label="skill.entry" spellcheck="false" />
          </div>
          <section v-if="theirs.data" class="stack tight scroll">
            <h3>{{ t('theirs', { n: theirs.data.revision }) }}</h3>
            <pre class="verbatim">{{ theirs.data.content }}</pre>
          </section>
          <section v-else class="preview scroll" :class="{ 'wide-only': !phonePreview }" :aria-label="t('preview')">
            <MarkdownView :text="withoutFrontmatter(previewed)" />
          </section>
        </div>
      </AsyncView>
    </div>
    <template #footer>
      <label v-if="!theirs.data" class="row grow phone-only"
        ><input v-model="phonePreview" type="checkbox" />{{ t('preview') }}</label
      >
      <el-button @click="emit('close')">{{ common('cancel') }}</el-button>
      <el-button
        :type="theirs.data ? 'danger' : 'primary'"
        :disabled="!dirty"
        :loading="write.pending || theirs.pending"
        @click="submit"
      >
        {{ theirs.data ? t('overwrite') : common('save') }}
      </el-button>
    </template>
  </AppDialog>
</template>

<style scoped>
.editor {
  height: 680px;
  min-height: 0;
}
.panes {
  grid-auto-rows: minmax(0, 1fr);
  gap: 16px;
}
textarea {
  color: inherit;
  line-height: 1.6;
  resize: none;
  outline-offset: -1px;
}
.preview {
  padding: 12px 4px;
}
</style>
