<script setup lang="ts">
import type { WorkspaceFile } from '@skillhub/contract';
import { Download, LoaderCircle } from 'lucide-vue-next';
import FileLabel from './FileLabel.vue';
import { t } from './messages';
import { isSaving, saveFile } from './saveFile';

defineProps<{ file: WorkspaceFile; conversationId: string }>();
</script>

<template>
  <button type="button" :aria-label="t('download', { name: file.path })" @click="saveFile(conversationId, file.path)">
    <FileLabel :name="file.path" :size="file.size">
      <LoaderCircle v-if="isSaving(conversationId, file.path)" class="spin muted" />
      <Download v-else class="muted" />
    </FileLabel>
  </button>
</template>

<style scoped>
button {
  min-width: 0;
  border-radius: var(--radius);
}
button:hover > * {
  border-color: var(--accent);
}
</style>
