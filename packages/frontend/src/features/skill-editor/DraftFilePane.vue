<script setup lang="ts">
import { TextCursorInput, Trash2 } from 'lucide-vue-next';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { readBlob } from '../../shared/api/blob';
import { useQuery } from '../../shared/async';
import CodeEditor from '../../shared/code/CodeEditor.vue';
import { usesCrlf } from '../../shared/code/lineEnds';
import { confirmDanger } from '../../shared/feedback';
import { common } from '../../shared/messages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import type { DraftFile } from './draft';
import { t } from './messages';
import PathDialog from './PathDialog.vue';
import type { DraftState } from './useDraft';
import type { Remark } from './useDraftCheck';

const { state, file, remarks, isEntry } = defineProps<{
  state: DraftState;
  file: DraftFile;
  remarks: Remark[];
  isEntry: boolean;
}>();
const emit = defineEmits<{ moved: [path: string] }>();

const UTF8_BOM_BYTES = 3;
const utf16 = ref(false);

/** Gives the reason for which there is no text, if there is none. */
const content = useQuery(async () => {
  const { text, base64, sha256 } = file;
  if (text !== undefined || base64 !== undefined || !sha256) return 'NOT_TEXT';
  const blob = await readBlob(sha256);
  if ('noText' in blob) return blob.noText;
  // The server decodes the text, so only the size tells of a byte order mark, or of UTF-16.
  const extraBytes = (file.size ?? 0) - new Blob([blob.text]).size;
  utf16.value = extraBytes !== 0 && extraBytes !== UTF8_BOM_BYTES;
  state.loaded(sha256, extraBytes === UTF8_BOM_BYTES ? `\uFEFF${blob.text}` : blob.text);
  return null;
}, [() => file.sha256, () => file.text === undefined]);

const marks = computed(() =>
  remarks.flatMap((remark) =>
    remark.line && (remark.file ? remark.file === file.path : isEntry) ? { ...remark, line: remark.line } : [],
  ),
);
const renaming = ref(false);
const editor = useTemplateRef('editor');
const startLine = ref(1);

function goTo(line: number) {
  startLine.value = line;
  editor.value?.goTo(line);
}

// Not on a touch screen, whose keyboard would cover the text.
watch(editor, (now) => matchMedia('(pointer: fine)').matches && now?.goTo(startLine.value), { once: true });

function rename(path: string) {
  renaming.value = false;
  state.change(file.id, { path });
  emit('moved', path);
}

async function remove() {
  const words = { title: t('removeTitle', { path: file.path }), text: t('removeText'), action: common('remove') };
  if (await confirmDanger(words)) state.remove(file.id);
}

defineExpose({ goTo });
</script>

<template>
  <div class="stack tight grow">
    <div class="head row">
      <span class="mono clip">{{ file.path }}</span>
      <StatusTag v-if="file.text && usesCrlf(file.text)">CRLF</StatusTag>
      <StatusTag v-if="utf16" tone="warn">{{ t('utf16') }}</StatusTag>
      <template v-if="!isEntry">
        <label class="mode row small">
          <input
            type="checkbox"
            :checked="file.executable"
            @change="state.change(file.id, { executable: !file.executable })"
          />
          {{ t('executable') }}
        </label>
        <IconButton :icon="TextCursorInput" :label="t('rename')" @click="renaming = true" />
        <IconButton :icon="Trash2" :label="t('removeFile')" @click="remove" />
      </template>
    </div>
    <CodeEditor
      v-if="file.text !== undefined"
      ref="editor"
      :model-value="file.text"
      :path="file.path"
      :marks="marks"
      :start-line="startLine"
      @update:model-value="state.change(file.id, { text: $event })"
    />
    <AsyncView v-else v-slot="{ data }" :query="content"
      ><NoteBox v-if="data" tone="info" :headline="t(data)"
    /></AsyncView>
    <PathDialog
      v-if="renaming"
      :title="t('rename')"
      :start="file.path"
      :taken="state.draft.value.files.filter(({ id }) => id !== file.id).map(({ path }) => path)"
      @close="renaming = false"
      @chosen="rename"
    />
  </div>
</template>

<style scoped>
.head {
  flex: none;
  gap: 4px;
  height: 30px;
}
.mode {
  flex: none;
  gap: 5px;
  margin: 0 6px 0 auto;
}
</style>
