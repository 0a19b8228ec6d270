<script setup lang="ts">
import { useId } from 'vue';
import { useAsync } from '../async';
import { common } from '../messages';
import AppDialog from './AppDialog.vue';
import { vFocus } from './focus';
import ProblemNote from './ProblemNote.vue';

/** A short form in a modal. It asks to be closed once `save` has succeeded, and otherwise shows why not. */
const props = defineProps<{ title: string; action: string; save: () => Promise<unknown> }>();
const emit = defineEmits<{ close: [] }>();

const id = useId();
const saving = useAsync(() => props.save().then(() => emit('close')));
</script>

<template>
  <AppDialog :title="title" :width="480" :locked="saving.pending" @close="emit('close')">
    <div class="stack">
      <el-form :id="id" v-focus label-position="top" @submit.prevent="saving.pending || saving.run()"><slot /></el-form>
      <ProblemNote :problem="saving.problem" />
    </div>
    <template #footer>
      <el-button :disabled="saving.pending" @click="emit('close')">{{ common('cancel') }}</el-button>
      <el-button type="primary" native-type="submit" :form="id" :loading="saving.pending">{{ action }}</el-button>
    </template>
  </AppDialog>
</template>
