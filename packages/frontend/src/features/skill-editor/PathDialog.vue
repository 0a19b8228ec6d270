<script setup lang="ts">
import { computed, ref } from 'vue';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import { vFocus } from '../../shared/ui/focus';
import NoteBox from '../../shared/ui/NoteBox.vue';
import { t } from './messages';

const { start, taken, mayReplace } = defineProps<{
  title: string;
  start: string;
  taken: string[];
  mayReplace?: boolean;
}>();
const emit = defineEmits<{ close: []; chosen: [path: string] }>();

const typed = ref(start);
const path = computed(() => typed.value.trim().replaceAll('\\', '/').normalize('NFC'));
const replaces = computed(() => taken.includes(path.value));
const fault = computed(() => {
  if (path.value.split('/').some((name) => ['', '.', '..'].includes(name))) return 'badPath';
  const clashes = taken.some((other) => other.startsWith(`${path.value}/`) || path.value.startsWith(`${other}/`));
  return clashes || (replaces.value && !mayReplace) ? 'pathTaken' : undefined;
});
const tried = ref(false);

function submit() {
  tried.value = true;
  if (!fault.value) emit('chosen', path.value);
}
</script>

<template>
  <AppDialog :title="title" :width="440" @close="emit('close')">
    <el-form id="file-path" v-focus label-position="top" @submit.prevent="submit">
      <el-form-item :label="t('path')"
        ><el-input v-model="typed" placeholder="references/notes.md" required
      /></el-form-item>
    </el-form>
    <NoteBox v-if="tried && fault" tone="bad" role="alert" :headline="t(fault)" />
    <template #footer>
      <el-button @click="emit('close')">{{ common('cancel') }}</el-button>
      <el-button type="primary" native-type="submit" form="file-path">{{
        t(replaces && mayReplace ? 'replace' : 'ok')
      }}</el-button>
    </template>
  </AppDialog>
</template>
