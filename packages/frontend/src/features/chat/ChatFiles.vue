<script setup lang="ts">
import { Download, FolderOpen, LoaderCircle, Trash2 } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { get, post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { onSocket } from '../../shared/api/socket';
import { attempt, confirmDanger } from '../../shared/feedback';
import { formatBriefTime, formatSize } from '../../shared/format';
import { common } from '../../shared/messages';
import { fold } from '../../shared/search';
import AppDialog from '../../shared/ui/AppDialog.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import SearchBox from '../../shared/ui/SearchBox.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import { t } from './messages';
import { isSaving, saveFile } from './saveFile';

const { conversationId } = defineProps<{ conversationId: string; running: boolean }>();
const emit = defineEmits<{ close: []; deleted: [path: string] }>();

const SEARCHABLE_FROM = 8;

const files = useLiveQuery(() => get('/admin/netaclaw/chat/files', { conversationId }), []);
onSocket('chat_event', (event) => {
  const changed = event.type === 'message' && event.message.role === 'tool' && event.message.files;
  if (changed && event.conversationId === conversationId) void files.run();
});

const words = ref('');
const shown = computed(() => (files.data ?? []).filter(({ path }) => fold(path).includes(fold(words.value.trim()))));

async function remove(path: string) {
  const question = { title: t('deleteFileTitle'), text: t('deleteText', { title: path }), action: common('delete') };
  if (!(await confirmDanger(question))) return;
  if (await attempt(() => post('/admin/netaclaw/chat/deleteFile', { conversationId, path }))) emit('deleted', path);
  await files.run();
}
</script>

<template>
  <AppDialog :title="t('files')" :width="600" @close="emit('close')">
    <div class="stack">
      <p v-if="running" class="muted small">{{ t('filesWait') }}</p>
      <AsyncView v-slot="{ data }" :query="files">
        <SearchBox v-if="words || data.length >= SEARCHABLE_FROM" v-model="words" :label="common('filter')" />
        <EmptyState v-if="data.length === 0" :icon="FolderOpen" :title="t('noFiles')" :text="t('noFilesText')" />
        <p v-else-if="shown.length === 0" class="muted">{{ common('noMatch') }}</p>
        <VirtualList
          v-else
          v-slot="{ item: { path, size, updateTime } }"
          class="files panel"
          :items="shown"
          :key-of="(file) => file.path"
          :row-height="43"
          :label="t('files')"
          :reset-on="words"
        >
          <div class="file ruled row">
            <bdi class="grow clip" :title="path">{{ path }}</bdi>
            <span class="muted small">{{ formatSize(size) }} · {{ formatBriefTime(updateTime) }}</span>
            <IconButton
              :icon="isSaving(conversationId, path) ? LoaderCircle : Download"
              :label="t('download', { name: path })"
              @click="saveFile(conversationId, path)"
            />
            <IconButton :icon="Trash2" :label="t('deleteFile', { name: path })" @click="remove(path)" />
          </div>
        </VirtualList>
      </AsyncView>
    </div>
  </AppDialog>
</template>

<style scoped>
.files {
  max-height: 56vh;
}
.file {
  gap: 4px;
  padding: 6px 6px 6px 14px;
}
</style>
