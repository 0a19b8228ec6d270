<script setup lang="ts">
import { FileArchive, FolderOpen, Upload } from 'lucide-vue-next';
import { useEventListener } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';
import { t } from './messages';
import { fromDrop, fromInput, type PickedFile } from './pickedFiles';

const emit = defineEmits<{ pick: [files: Promise<PickedFile[]>] }>();

const fileInput = useTemplateRef('file');
const folderInput = useTemplateRef('folder');
const over = ref(false);

// On the whole window, since a near miss would make the browser leave the page for the file.
useEventListener(['dragover', 'drop'], (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  over.value = event.type === 'dragover';
  if (event.type === 'drop') emit('pick', fromDrop(event.dataTransfer));
});
useEventListener('dragleave', ({ relatedTarget }) => (over.value &&= relatedTarget !== null));

function picked({ target }: Event) {
  if (target instanceof HTMLInputElement && target.files?.length) emit('pick', Promise.resolve(fromInput(target)));
}
</script>

<template>
  <div class="zone stack tight" :class="{ over }">
    <p class="row">
      <Upload class="muted" /><strong>{{ t('drop') }}</strong>
    </p>
    <p class="muted small">{{ t('dropHint') }}</p>
    <div class="choices row wrap">
      <el-button @click="fileInput?.click()"><FileArchive />{{ t('chooseFile') }}</el-button>
      <el-button @click="folderInput?.click()"><FolderOpen />{{ t('chooseFolder') }}</el-button>
    </div>
    <input ref="file" type="file" hidden @change="picked" />
    <input ref="folder" type="file" webkitdirectory hidden @change="picked" />
  </div>
</template>

<style scoped>
.zone {
  flex: none;
  align-items: center;
  margin-top: 4px;
  padding: 18px 12px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-large);
  background: var(--sunken);
  text-align: center;
}
.zone.over {
  border-color: var(--accent);
  background: var(--accent-wash);
}
.choices {
  justify-content: center;
  margin-top: 8px;
}
</style>
