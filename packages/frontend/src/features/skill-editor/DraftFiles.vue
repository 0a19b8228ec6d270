<script setup lang="ts">
import { useFileDialog } from '@vueuse/core';
import { FilePlus, Upload } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import { attempt, toast } from '../../shared/feedback';
import { formatSize } from '../../shared/format';
import { common } from '../../shared/messages';
import FileTree from '../../shared/ui/FileTree.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import type { DraftFile } from './draft';
import { t } from './messages';
import PathDialog from './PathDialog.vue';
import { readUpload, UPLOAD_BYTES } from './readUpload';
import type { DraftState } from './useDraft';

const { state } = defineProps<{ state: DraftState; entry: string }>();
const current = defineModel<string>({ required: true });

const paths = computed(() => state.draft.value.files.map(({ path }) => path));
const changed = computed(() => new Set(state.edits.value.map(({ path }) => path)));
const adding = shallowRef<{ name: string; content: Pick<DraftFile, 'text' | 'base64'> }>();

const disk = useFileDialog({ multiple: false, reset: true });
disk.onChange((files) => {
  const file = files?.[0];
  if (!file) return;
  if (file.size > UPLOAD_BYTES)
    return toast(t('tooLarge', { name: file.name, limit: formatSize(UPLOAD_BYTES) }), { failed: true });
  void attempt(async () => (adding.value = { name: file.name, content: await readUpload(file) }));
});

function add(path: string) {
  const content = adding.value?.content;
  const existing = state.draft.value.files.find((file) => file.path === path);
  if (existing) state.change(existing.id, { ...content });
  else state.add({ path, executable: false, ...content });
  adding.value = undefined;
  current.value = path;
}
</script>

<template>
  <div class="stack tight">
    <div class="head row">
      <span class="grow muted small">{{ common('files', { n: paths.length }) }}</span>
      <IconButton :icon="FilePlus" :label="t('newFile')" @click="adding = { name: '', content: { text: '' } }" />
      <IconButton :icon="Upload" :label="t('upload')" @click="disk.open()" />
    </div>
    <FileTree v-slot="{ path }" class="grow" :paths="paths" :entry="entry" :current="current" @open="current = $event">
      <span v-if="changed.has(path)" class="dot" :title="t('changed')" aria-hidden="true" />
    </FileTree>
    <PathDialog
      v-if="adding"
      :title="t(adding.name ? 'upload' : 'newFile')"
      :start="adding.name"
      :taken="paths"
      :may-replace="Boolean(adding.name)"
      @close="adding = undefined"
      @chosen="add"
    />
  </div>
</template>

<style scoped>
.head {
  gap: 0;
  padding-left: 8px;
}
.dot {
  flex: none;
  width: 6px;
  height: 6px;
  margin-left: auto;
  border-radius: 50%;
  background: var(--accent);
}
</style>
