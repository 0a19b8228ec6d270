<script setup lang="ts">
import { X } from 'lucide-vue-next';
import { computed } from 'vue';
import IconButton from '../../shared/ui/IconButton.vue';
import FileLabel from './FileLabel.vue';
import { t } from './messages';
import type { Attachments } from './useAttachments';

const { attachments } = defineProps<{ attachments: Attachments }>();

const items = computed(() => [
  ...attachments.ready.value.map(({ path, size }) => ({
    name: path,
    size,
    note: undefined,
    remove: () => attachments.remove(path),
  })),
  ...attachments.arriving.value.map(({ file, sent, cancel }) => ({
    name: file.name,
    size: file.size,
    note: sent > 0 && sent < 1 ? `${Math.floor(sent * 100)}%` : t('queued'),
    remove: cancel,
  })),
]);
</script>

<template>
  <ul class="tray row wrap scroll" :aria-label="t('attachments')">
    <li v-for="({ name, size, note, remove }, index) in items" :key="index" :aria-busy="note !== undefined">
      <FileLabel :name="name" :size="size" :note="note">
        <IconButton class="remove" :icon="X" :label="t('detach', { name })" @click="remove" />
      </FileLabel>
    </li>
  </ul>
</template>

<style scoped>
.tray {
  gap: 6px;
  width: 100%;
  max-height: 112px;
}
li {
  min-width: 0;
}
li .remove {
  width: 24px;
  height: 24px;
  margin-right: -5px;
}
</style>
